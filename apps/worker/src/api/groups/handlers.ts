import { dayAt, type GroupScope, RATED_GAME, type Reaction } from "@wordhand/engine";
import { byGame, GAME_IDS } from "@wordhand/engine/games";
import { headToHead } from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { withTimeout } from "../../platform/time.ts";
import { callLeague } from "../../rpc/call.ts";
import { isMember } from "../../rpc/roster.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { Connections, Span } from "../../rpc/shapes/players.ts";
import { callShardOf, findScorecards } from "../../rpc/shards.ts";
import { shownBoard } from "../boards/read.ts";
import type { DayAmongGroups, HeadToHead, Home } from "../contract/groups.ts";
import { requireDeal } from "../deals/find.ts";
import { Problem } from "../http/problem.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { asCaller, callerConnections, callerToken, withToken } from "../http/session.ts";
import { whoIsPlaying } from "../players/handlers.ts";
import { dayOf } from "./day.ts";
import { type GroupWeek, readGroup, readGroups } from "./week.ts";

/** How long an answer waits for a part that it can do without. */
const PATIENCE_MS = 4000;

/** Home shows the player's newest mini-leagues, up to this many, and their friends. */
const LEAGUES_ON_HOME = 2;

async function groupsOn(
  env: Env,
  caller: Connections,
  on: GameDay,
  leagues: string[],
): Promise<GroupWeek[]> {
  const groups = await readGroups(env, caller, on, { leagues, friends: caller.friends.length > 0 });
  return groups.filter(({ members }) => members.length > 0);
}

async function home(c: RouteContext): Promise<Home> {
  const found = await withToken(c, callerToken(c), (shard, token) => shard.home(token));
  const profile = await whoIsPlaying(c, found?.profile ?? null);
  if (!profile.player) return profile;
  const day = dayAt(Date.now());
  // A guest who has just come back to this browser is not the one whose token was sent.
  if (!found) return { ...profile, day, groups: null, hasInvite: false };
  const { connections: caller, hasInvite } = found;
  const leagues = caller.leagues.slice(-LEAGUES_ON_HOME);
  const read = await orLogged("home-groups", () =>
    withTimeout(PATIENCE_MS, groupsOn(c.env, caller, { game: RATED_GAME, day }, leagues)),
  );
  const groups = read?.map((group) => dayOf(group, { day, caller, isBrief: true })) ?? null;
  return { ...profile, day, groups, hasInvite };
}

async function firstTryPlace(c: RouteContext, on: GameDay): Promise<DayAmongGroups["firstTry"]> {
  const seen = await orLogged("board-read", () =>
    withTimeout(PATIENCE_MS, shownBoard(c, on, { kind: "first-tries" })),
  );
  return seen?.place ? { beaten: seen.place.beaten, others: seen.place.players - 1 } : null;
}

async function dayAmongGroups(
  c: RouteContext,
  asked: GameDay,
  { among, brief }: { among?: GroupScope; brief?: boolean },
): Promise<DayAmongGroups> {
  const caller = await callerConnections(c);
  const { game, day } = await requireDeal(c.env, asked);
  const on = { game, day };
  const [groups, firstTry] = await Promise.all([
    among
      ? readGroup(c.env, caller, on, among).then((group) => [group])
      : groupsOn(c.env, caller, on, caller.leagues),
    among || brief ? null : firstTryPlace(c, on),
  ]);
  const asking = { day, caller, isBrief: brief === true };
  return { groups: groups.map((group) => dayOf(group, asking)), firstTry };
}

async function knows(c: RouteContext, caller: Connections, other: string): Promise<boolean> {
  if (other === caller.player) return false;
  if (caller.friends.includes(other)) return true;
  const rosters = await Promise.all(
    caller.leagues.map((id) => callLeague(c.env, id, (league) => league.seenBy(caller.player))),
  );
  return rosters.some((roster) => roster && isMember(roster, other));
}

async function react(
  c: RouteContext,
  { player: target, ...on }: GameDay & { player: string },
  reaction: Reaction | null,
): Promise<void> {
  if (!(await knows(c, await callerConnections(c), target))) {
    throw new Problem("not-found", "You can react only to a friend or a fellow member.");
  }
  const cards = await callShardOf(c.env, target, (shard) => shard.memberCards([target], on));
  const card = cards?.find(({ played }) => played.some(({ day }) => day === on.day));
  if (!card) throw new Problem("not-found", "They have no score on that day.");
  const change = { ...on, target, aliases: card.aliases, reaction };
  await asCaller(c, (shard, token) => shard.react(token, change));
}

async function recordAgainst(c: RouteContext, friend: string): Promise<HeadToHead> {
  const { player, friends } = await callerConnections(c);
  if (!friends.includes(friend)) throw new Problem("not-found", "You are not friends with them.");
  const span: Span["span"] = ["0000-01-01", dayAt(Date.now())];
  const cards = await Promise.all(
    GAME_IDS.map((game) => findScorecards(c.env, [player, friend], { game, span })),
  );
  return byGame((game) => {
    const [own = [], theirs = []] = [player, friend].map(
      (id) => cards[GAME_IDS.indexOf(game)]?.find((card) => card.player.id === id)?.played,
    );
    return headToHead(own, theirs);
  });
}

export const groupHandlers = {
  "GET /me/home": home,
  "GET /daily/{game}/{day}/groups": (c, { params, query }) => dayAmongGroups(c, params, query),
  "PUT /daily/{game}/{day}/reactions/{player}": (c, { params, body }) =>
    react(c, params, body.reaction),
  "GET /friends/{player}/head-to-head": (c, { params }) => recordAgainst(c, params.player),
} satisfies Partial<Handlers>;
