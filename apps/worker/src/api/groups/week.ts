/** A week in some of a player's groups, from one call to each league and one to each members' shard. */

import { DELETED_NAME, type GroupScope, RATED_GAME, toldApart } from "@wordhand/engine";
import {
  addWeeks,
  countCrowns,
  isGoalReached,
  type Scoring,
  STANDARD_SCORING,
  type Week,
  weekOf,
} from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import { callLeague } from "../../rpc/call.ts";
import {
  currentId,
  type MemberWeek,
  membersIn,
  type Roster,
  type RosterWithWeek,
  scoringIn,
  thisWeek,
  winnersIn,
} from "../../rpc/roster.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { MemberCard } from "../../rpc/shapes/groups.ts";
import type { Connections, Player } from "../../rpc/shapes/players.ts";
import { askShards, byName } from "../../rpc/shards.ts";
import type { Crowns } from "../contract/groups.ts";
import { Problem } from "../http/problem.ts";

/** How long an answer waits for a part that it can do without. */
export const PATIENCE_MS = 4000;

export interface Member extends MemberCard {
  /** Also true of a guest whom the caller has taken in since the week closed. */
  you: boolean;
}

export interface GroupWeek {
  /** Absent for the caller's friends. */
  roster?: Roster;
  scoring: Scoring;
  /** Whether the league has closed and stored the week. */
  final: boolean;
  /** In order of name. */
  members: Member[];
  crowns: Crowns | null;
  lastWinners: Player[];
}

/** Which of the caller's groups to read. */
interface Wanted {
  leagues: readonly string[];
  friends: boolean;
}

/** A group before its players have been looked up. The ids are in a lasting order. */
type Unread = Partial<RosterWithWeek> & { ids: string[] };

/** A second Sam is "Sam (2)". Those who have gone all keep the one name. */
function withDistinctNames(cards: MemberCard[]): MemberCard[] {
  const players = toldApart(cards.map(({ player }) => player));
  return cards.map((card, index) =>
    card.player.name === DELETED_NAME ? card : { ...card, player: players[index] ?? card.player },
  );
}

/** A closed week keeps everyone who was in it. An open one leaves out whoever has gone. */
function cardsOf(
  ids: string[],
  cards: Map<string, MemberCard>,
  stored?: MemberWeek[],
): MemberCard[] {
  if (!stored) return ids.flatMap((id) => cards.get(id) ?? []);
  return stored.map(({ player: id, played }) => {
    const gone = { player: { id, name: DELETED_NAME }, aliases: [], given: [] };
    return { ...(cards.get(id) ?? gone), played };
  });
}

function crownsOf(roster: Roster, week: Week, members: Member[], final: boolean): Crowns {
  const hasGoal = !final || (roster.goalsFrom !== undefined && roster.goalsFrom <= week);
  if (!hasGoal) return { won: 0, goal: 0, met: false };
  const met = Boolean(roster.goalsMet?.includes(week)) || isGoalReached(members);
  return { ...countCrowns(members), met };
}

async function readGroups(
  env: Env,
  caller: Connections,
  on: GameDay,
  wanted: Wanted,
): Promise<GroupWeek[]> {
  const week = weekOf(on.day);
  const leagues = await Promise.all(
    wanted.leagues.map((id) => callLeague(env, id, (one) => one.weekSeenBy(caller.player, week))),
  );
  const groups = leagues.flatMap((league): Unread[] => {
    if (!league) return [];
    const ids = league.closed?.map(({ player }) => player) ?? membersIn(league.roster, week);
    return [{ ...league, ids }];
  });
  if (wanted.friends) groups.push({ ids: [...caller.friends, caller.player] });

  const everyone = [...new Set(groups.flatMap(({ ids }) => ids))];
  const found = await askShards(env, everyone, (shard, ids) => shard.memberCards(ids, on));
  const cards = new Map(found.map((card) => [card.player.id, card]));
  const own = [caller.player, ...caller.aliases];
  const isRated = on.game === RATED_GAME;

  return groups.map(({ roster, closed, ids }): GroupWeek => {
    const members = withDistinctNames(cardsOf(ids, cards, isRated ? closed : undefined))
      .map((card) => ({ ...card, you: own.includes(card.player.id) }))
      .sort((a, b) => byName(a.player, b.player));
    const final = closed !== undefined;
    if (!roster)
      return { scoring: STANDARD_SCORING, final, members, crowns: null, lastWinners: [] };
    const winners = winnersIn(roster, addWeeks(week, -1)).map((id) => currentId(roster, id));
    return {
      ...{ roster, final, members, scoring: scoringIn(roster, week) },
      crowns: isRated ? crownsOf(roster, week, members, final) : null,
      lastWinners: members.map(({ player }) => player).filter(({ id }) => winners.includes(id)),
    };
  });
}

/** Some of the caller's mini-leagues, and their friends if they have any. */
export async function groupsOn(
  env: Env,
  caller: Connections,
  on: GameDay,
  leagues: string[],
): Promise<GroupWeek[]> {
  const groups = await readGroups(env, caller, on, { leagues, friends: caller.friends.length > 0 });
  return groups.filter(({ members }) => members.length > 0);
}

export function notAMember(): Problem {
  return new Problem("not-found", "You are not in this mini-league.");
}

/** One group, or a refusal if it is a mini-league that the caller is not in. */
export async function readGroup(
  env: Env,
  caller: Connections,
  on: GameDay,
  scope: GroupScope,
): Promise<GroupWeek> {
  const leagues = caller.leagues.filter((id) => scope.kind === "leagues" && id === scope.league);
  const [group] = await readGroups(env, caller, on, { leagues, friends: scope.kind === "friends" });
  if (!group) throw notAMember();
  return group;
}

export function requireWeek(week: Week, firstWeek: Week): void {
  if (week < firstWeek || week > thisWeek()) {
    const detail = `There are tables for the weeks from ${firstWeek} to ${thisWeek()}.`;
    throw new Problem("not-found", detail);
  }
}
