/** A group's day and week, in words. */
import { RATED_GAME } from "@wordhand/engine";
import { weekOf } from "@wordhand/engine/leagues";
import type { Group } from "@wordhand/worker/api";
import type { GameDay } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { counted, figure } from "../../shared/ui/format.ts";

export type Row = Group["rows"][number];

const ORDINALS = new Intl.PluralRules("en-GB", { type: "ordinal" });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function playText({ score, attempts, firstTry }: Row, isToday: boolean): string {
  if (attempts === 0) return isToday ? "not yet" : "did not play";
  if (score === null) return "no first try";
  return firstTry ? "first try" : counted(attempts, "attempt");
}

/** Such as "2nd this week, 61 behind". Only the rated game has a week. */
export function weekText(own: Row, { rows }: Group, on: GameDay): string | undefined {
  const rivals = rows.filter((row) => row !== own).map(({ week }) => week.total);
  const isRace = rivals.length > 0 && rows.some(({ week }) => week.total > 0);
  if (!isRace || on.game !== RATED_GAME || weekOf(on.day) !== weekOf(today())) return undefined;
  const { rank, total } = own.week;
  const place = `${rank}${ENDINGS[ORDINALS.select(rank)] ?? "th"} this week`;
  const lead = total - Math.max(...rivals);
  if (lead === 0) return `joint ${place}`;
  return `${place}, ${figure(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}`;
}

/** The best score among a player's people, other than their own. */
export function leaderAmong(groups: readonly Group[], own: string | undefined): Row | undefined {
  return groups
    .flatMap(({ rows }) => rows)
    .filter(({ player, score }) => player.id !== own && score !== null)
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0))[0];
}
