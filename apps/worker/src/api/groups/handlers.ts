import { dayAt, RATED_GAME, type Reaction } from "@wordhand/engine";
import { byGame, GAME_IDS } from "@wordhand/engine/games";
import { headToHead } from "@wordhand/engine/leagues";
import { ifQuick } from "../../platform/log.ts";
import { callLeague } from "../../rpc/call.ts";
import { isMember } from "../../rpc/roster.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { Connections, Span } from "../../rpc/shapes/players.ts";
import { askShards, callShardOf } from "../../rpc/shards.ts";
import type { HeadToHead, Home } from "../contract/groups.ts";
import { Problem } from "../http/problem.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { asCaller, callerConnections, callerToken, withToken } from "../http/session.ts";
import { whoIsPlaying } from "../players/handlers.ts";
import { dayOf } from "./day.ts";
import { groupsOn, PATIENCE_MS } from "./week.ts";

/** Home shows the player's newest mini-leagues, up to this many, and their friends. */
const LEAGUES_ON_HOME = 2;

async function home(c: RouteContext): Promise<Home> {
  const found = await withToken(c, callerToken(c), (shard, token) => shard.home(token));
  const profile = await whoIsPlaying(c, found?.profile ?? null);
  if (!profile.player) return profile;
  const day = dayAt(Date.now());
  // A guest who has just come back to this browser is not the one whose token was sent.
  if (!found) return { ...profile, day, groups: null, hasInvite: false };
  const { connections: caller, hasInvite } = found;
  const leagues = caller.leagues.slice(-LEAGUES_ON_HOME);
  const read = await ifQuick(
    "home-groups",
    PATIENCE_MS,
    groupsOn(c.env, caller, { game: RATED_GAME, day }, leagues),
  );
  const groups = read?.map((group) => dayOf(group, { day, caller, isBrief: true })) ?? null;
  return { ...profile, day, groups, hasInvite };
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
    GAME_IDS.map((game) =>
      askShards(c.env, [player, friend], (shard, ids) => shard.scorecards(ids, { game, span })),
    ),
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
  "PUT /daily/{game}/{day}/reactions/{player}": (c, { params, body }) =>
    react(c, params, body.reaction),
  "GET /friends/{player}/head-to-head": (c, { params }) => recordAgainst(c, params.player),
} satisfies Partial<Handlers>;
