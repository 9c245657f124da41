/** One day in a group: whole, or cut down to what a small panel shows. */

import { boardOf, type Day, REACTION_IDS, rankOf } from "@wordhand/engine";
import { rankByTotal, type Scoring, totalOf } from "@wordhand/engine/leagues";
import type { Group } from "../contract/groups.ts";
import type { GroupWeek, Member } from "./week.ts";

type Row = Group["rows"][number];

/** A small panel has this many of the top rows, and the caller's. */
const BRIEF_ROWS = 4;
/** It names this many of those who gave the caller each reaction. */
const BRIEF_GIVERS = 2;

/** What a member's day is worth by a group's scoring. */
export function resultOn(
  { played }: Member,
  day: Day,
  { attempt }: Scoring,
): Pick<Row, "score" | "attempts" | "crown" | "won"> & { firstTryScore: number | null } {
  const play = played.find((each) => each.day === day);
  const score = play?.[attempt] ?? null;
  return {
    score,
    attempts: play?.attempts ?? 0,
    firstTryScore: play?.first ?? null,
    ...(play?.crown && { crown: true }),
    ...(play?.won && score !== null && { won: play.won[attempt] }),
  };
}

function reactionsTo(member: Member, givers: Member[]): Row["reactions"] {
  const isToThem = ({ target }: { target: string }): boolean =>
    target === member.player.id || member.aliases.includes(target);
  return givers.flatMap((other) => {
    // A merge can leave a player with two reactions to one score, or with one to their own.
    const given = other === member ? undefined : other.given.find(isToThem);
    return given ? { by: other.player.id, name: other.player.name, reaction: given.reaction } : [];
  });
}

/** The caller needs a few names on their own row, and on the others only to know what they gave. */
function briefly(reactions: Row["reactions"], isOwn: boolean, caller: string): Row["reactions"] {
  if (!isOwn) return reactions.filter(({ by }) => by === caller);
  return REACTION_IDS.flatMap((kind) =>
    reactions.filter(({ reaction }) => reaction === kind).slice(0, BRIEF_GIVERS),
  );
}

interface Asking {
  day: Day;
  caller: { player: string; friends: readonly string[] };
  isBrief: boolean;
}

export function dayOf(group: GroupWeek, { day, caller, isBrief }: Asking): Group {
  const { roster, members, scoring, crowns } = group;
  const byWeek = rankByTotal(
    members.map((member) => ({ member, total: totalOf(member.played, scoring) })),
  );
  const weeks = new Map(byWeek.map((row) => [row.member, row]));
  const results = members
    .map((member) => ({ member, ...resultOn(member, day, scoring) }))
    .sort((a, b) => (b.score ?? -1) - (a.score ?? -1));
  const { histogram } = boardOf(
    results.flatMap(({ member: { player }, score }) => (score === null ? [] : { player, score })),
  );
  const givers = members.filter(({ given }) => given.length > 0);

  const rows = results
    .filter(({ member }, index) => !isBrief || index < BRIEF_ROWS || member.you)
    .map(({ member, firstTryScore, ...result }): Row => {
      const { player, you } = member;
      const { score } = result;
      const { rank = 1, total = 0 } = weeks.get(member) ?? {};
      const rival = byWeek.find((other) => other.member !== member);
      const reactions = score === null ? [] : reactionsTo(member, givers);
      const kinds = Map.groupBy(reactions, ({ reaction }) => reaction);
      return {
        ...{ player, you, ...result },
        rank: score === null ? null : rankOf(score, histogram),
        firstTry: score !== null && score === firstTryScore,
        friend: caller.friends.includes(player.id),
        reactions: isBrief ? briefly(reactions, you, caller.player) : reactions,
        received: Object.fromEntries([...kinds].map(([kind, all]) => [kind, all.length])),
        week: { rank, total, lead: rival ? total - rival.total : null },
      };
    });
  // The caller is first among winners who tie, so that a short list never leaves them out.
  const winners = group.lastWinners.toSorted(
    (a, b) => Number(b.id === caller.player) - Number(a.id === caller.player),
  );
  return {
    league: roster ? { id: roster.id, name: roster.name } : null,
    players: members.length,
    played: results.filter(({ attempts }) => attempts > 0).length,
    ...{ rows, crowns },
    lastWinners: isBrief ? winners.slice(0, BRIEF_ROWS) : winners,
  };
}
