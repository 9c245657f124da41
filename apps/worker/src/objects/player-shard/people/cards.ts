/** What a shard tells a group about its members. Each table is read once, however many they are. */

import { closeOf, type Day, RATED_GAME } from "@wordhand/engine";
import { sundayOf, type Week, weekOf } from "@wordhand/engine/leagues";
import { column } from "../../../platform/sql.ts";
import type { MemberWeek } from "../../../rpc/roster.ts";
import type { GameDay } from "../../../rpc/shapes/days.ts";
import type { ClosedPlay, MemberCard } from "../../../rpc/shapes/groups.ts";
import type { Player, Scorecard, Span } from "../../../rpc/shapes/players.ts";
import { playsOf } from "../play/history.ts";
import { givenOn } from "./reactions.ts";

const AMONG = "IN (SELECT value FROM json_each(?))";

/** Leaves out players who are gone. */
export function scorecards(sql: SqlStorage, ids: string[], of?: Span): Scorecard[] {
  const query = `SELECT id, name FROM players WHERE id ${AMONG} AND NOT deleted`;
  const plays = of && playsOf(sql, ids, of);
  return sql
    .exec<Player>(query, JSON.stringify(ids))
    .toArray()
    .map((player) => ({ player, played: plays?.get(player.id) ?? [] }));
}

export function memberCards(sql: SqlStorage, ids: string[], on: GameDay): MemberCard[] {
  const week = weekOf(on.day);
  const merges = sql.exec<{ player: string; guest: string }>(
    `SELECT player, guest FROM aliases WHERE player ${AMONG}`,
    JSON.stringify(ids),
  );
  const aliases = Map.groupBy(merges, ({ player }) => player);
  const given = Map.groupBy(givenOn(sql, ids, on), ({ player }) => player);
  const cards = scorecards(sql, ids, { game: on.game, span: [week, sundayOf(week)] });
  return cards.map(({ player, played }) => ({
    player,
    played,
    aliases: aliases.get(player.id)?.map(({ guest }) => guest) ?? [],
    given: given.get(player.id) ?? [],
  }));
}

/** Some players' week so far, less what merges brought them from `asOf` on. */
export function openWeek(
  sql: SqlStorage,
  ids: string[],
  week: Week,
  asOf = Infinity,
): MemberWeek[] {
  const plays = playsOf(sql, ids, { game: RATED_GAME, span: [week, sundayOf(week)] }, () => asOf);
  return Array.from(plays, ([player, played]) => ({ player, played }));
}

/** When a shard that is older than crowns got them, which is the first time that this is asked. */
export function crownsBegan(sql: SqlStorage): number {
  sql.exec("UPDATE crowns_began SET at = ? WHERE at IS NULL", Date.now());
  return column<number>(sql, "SELECT at FROM crowns_began")[0] ?? 0;
}

/** What some players had played as each of a run of weeks closed, whatever they have merged in since. */
export function closedWeeks(
  sql: SqlStorage,
  ids: string[],
  [from, to]: [Week, Week],
): ClosedPlay[] {
  const closeOfWeek = (day: Day): number => closeOf(sundayOf(weekOf(day)));
  const plays = playsOf(sql, ids, { game: RATED_GAME, span: [from, sundayOf(to)] }, closeOfWeek);
  const crownsFrom = crownsBegan(sql);
  return Array.from(plays, ([player, played]) => ({ player, played, crownsFrom }));
}
