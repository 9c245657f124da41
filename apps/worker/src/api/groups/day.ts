/** One day in all of a player's groups, from one call to each league and one to each members' shard. */

import { type Day, DELETED_NAME, RATED_GAME } from "@wordhand/engine";
import {
  addWeeks,
  rankByTotal,
  type Scoring,
  STANDARD_SCORING,
  scoreWeek,
  weekOf,
} from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import { callLeague } from "../../rpc/call.ts";
import {
  currentId,
  type MemberWeek,
  membersIn,
  type RosterWithWeek,
  scoringIn,
  winnersIn,
} from "../../rpc/roster.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { MemberCard } from "../../rpc/shapes/groups.ts";
import type { Connections } from "../../rpc/shapes/players.ts";
import { askShards, byName } from "../../rpc/shards.ts";
import type { Group } from "../contract/groups.ts";

/** A group before its players have been looked up. */
interface Members {
  league: Group["league"];
  ids: string[];
  scoring: Scoring;
  lastWinners: string[];
  /** Their play, if it was stored when its week closed. */
  stored?: MemberWeek[];
}

function membersOf({ roster, closed }: RosterWithWeek, { game, day }: GameDay): Members {
  const week = weekOf(day);
  return {
    league: { id: roster.id, name: roster.name },
    ids: closed?.map(({ player }) => player) ?? membersIn(roster, week),
    scoring: scoringIn(roster, week),
    lastWinners: winnersIn(roster, addWeeks(week, -1)).map((id) => currentId(roster, id)),
    stored: game === RATED_GAME ? closed : undefined,
  };
}

/** A closed week keeps everyone who was in it. An open one leaves out whoever has gone. */
function cardsOf({ ids, stored }: Members, cards: Map<string, MemberCard>): MemberCard[] {
  if (!stored) return ids.flatMap((id) => cards.get(id) ?? []);
  return stored.map(({ player: id, played }) => {
    const gone = { player: { id, name: DELETED_NAME }, aliases: [], given: [] };
    return { ...(cards.get(id) ?? gone), played };
  });
}

function reactionsTo(card: MemberCard, among: MemberCard[]): Group["rows"][number]["reactions"] {
  const isToThem = ({ target }: { target: string }): boolean =>
    target === card.player.id || card.aliases.includes(target);
  return among.flatMap((other) => {
    // A merge can leave a player with two reactions to one score, or with one to their own.
    const given = other === card ? undefined : other.given.find(isToThem);
    return given ? { by: other.player.id, reaction: given.reaction } : [];
  });
}

function rowsOf(cards: MemberCard[], day: Day, scoring: Scoring, friends: string[]): Group["rows"] {
  const weeks = cards.map((card) => ({ card, ...scoreWeek(weekOf(day), card.played, scoring) }));
  const rows = rankByTotal(weeks).map(({ card, rank, total }) => {
    const play = card.played.find((each) => each.day === day);
    const score = play?.[scoring.attempt] ?? null;
    return {
      player: card.player,
      score,
      attempts: play?.attempts ?? 0,
      firstTry: score !== null && score === play?.first,
      friend: friends.includes(card.player.id),
      reactions: score === null ? [] : reactionsTo(card, cards),
      week: { rank, total },
    };
  });
  return rows
    .sort((a, b) => (b.score ?? -1) - (a.score ?? -1) || byName(a.player, b.player))
    .map((row) => ({
      ...row,
      rank: row.score === null ? null : 1 + rows.findIndex(({ score }) => score === row.score),
    }));
}

/** The day's groups, and the card of everyone who is in one. */
export async function groupsOn(
  env: Env,
  on: GameDay,
  { player, friends, leagues }: Connections,
): Promise<{ groups: Group[]; cards: Map<string, MemberCard> }> {
  const rosters = await Promise.all(
    leagues.map((id) => callLeague(env, id, (league) => league.weekSeenBy(player, weekOf(on.day)))),
  );
  const all = rosters.flatMap((roster) => (roster ? membersOf(roster, on) : []));
  if (friends.length > 0) {
    const ids = [player, ...friends];
    all.push({ league: null, ids, scoring: STANDARD_SCORING, lastWinners: [] });
  }
  const everyone = [...new Set(all.flatMap(({ ids }) => ids))];
  const found = await askShards(env, everyone, (shard, ids) => shard.memberCards(ids, on));
  const cards = new Map(found.map((card) => [card.player.id, card]));
  const groups = all
    .filter(({ ids }) => ids.length > 0)
    .map((members) => ({
      league: members.league,
      rows: rowsOf(cardsOf(members, cards), on.day, members.scoring, friends),
      lastWinners: [...new Set(members.lastWinners)].flatMap((id) => cards.get(id)?.player ?? []),
    }));
  return { groups, cards };
}
