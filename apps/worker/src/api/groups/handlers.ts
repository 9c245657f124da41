import { dayAt, type Histogram, RATED_GAME, type Reaction } from "@wordhand/engine";
import { byGame, GAME_IDS } from "@wordhand/engine/games";
import { headToHead } from "@wordhand/engine/leagues";
import { orLogged } from "../../platform/log.ts";
import { withTimeout } from "../../platform/time.ts";
import { firstTryBoard } from "../../rpc/board-kinds.ts";
import { callLeague } from "../../rpc/call.ts";
import { isMember } from "../../rpc/roster.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { Connections, Spans } from "../../rpc/shapes/players.ts";
import { callShardOf, findScorecards } from "../../rpc/shards.ts";
import { recentBoard } from "../boards/cache.ts";
import type { DayAmongGroups, HeadToHead, Home } from "../contract/groups.ts";
import { requireDeal } from "../deals/find.ts";
import { Problem } from "../http/problem.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { asCaller, callerConnections, callerToken, withToken } from "../http/session.ts";
import { whoIsPlaying } from "../players/handlers.ts";
import { groupsOn } from "./day.ts";

/** How long an answer waits for a part that it can do without. */
const PATIENCE_MS = 4000;

async function home(c: RouteContext): Promise<Home> {
  const found = await withToken(c, callerToken(c), (shard, token) => shard.home(token));
  const profile = await whoIsPlaying(c, found?.profile ?? null);
  if (!profile.player) return profile;
  const day = dayAt(Date.now());
  // A guest who has just come back to this browser is not the one whose token was sent.
  const read =
    found &&
    (await orLogged("home-groups", () =>
      withTimeout(PATIENCE_MS, groupsOn(c.env, { game: RATED_GAME, day }, found.connections)),
    ));
  return { ...profile, day, groups: read?.groups ?? null };
}

function playersIn(histogram: Histogram): number {
  return histogram.reduce((sum, [, players]) => sum + players, 0);
}

async function dayAmongGroups(c: RouteContext, asked: GameDay): Promise<DayAmongGroups> {
  const connections = await callerConnections(c);
  const { game, day } = await requireDeal(c.env, asked);
  const [{ groups, cards }, seen] = await Promise.all([
    groupsOn(c.env, { game, day }, connections),
    orLogged("board-read", () => withTimeout(PATIENCE_MS, recentBoard(c, firstTryBoard(asked)))),
  ]);
  const own = cards.get(connections.player)?.played.find((play) => play.day === day)?.first ?? null;
  if (own === null || !seen) return { groups, firstTry: null };
  const { histogram, players } = seen.board;
  // The board may be a few seconds too old to have the caller on it.
  const others = players - Number(histogram.some(([score]) => score === own));
  const beaten = playersIn(histogram.filter(([score]) => score < own));
  return { groups, firstTry: { beaten, others } };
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
  const spans: Spans["spans"] = [["0000-01-01", dayAt(Date.now())]];
  const cards = await Promise.all(
    GAME_IDS.map((game) => findScorecards(c.env, [player, friend], { game, spans })),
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
  "GET /daily/{game}/{day}/groups": (c, { params }) => dayAmongGroups(c, params),
  "PUT /daily/{game}/{day}/reactions/{player}": (c, { params, body }) =>
    react(c, params, body.reaction),
  "GET /friends/{player}/head-to-head": (c, { params }) => recordAgainst(c, params.player),
} satisfies Partial<Handlers>;
