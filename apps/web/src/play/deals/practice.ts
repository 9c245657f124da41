/** Practice deals. Each is written out in its address, which is all that a friend needs. */
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { GAMES, type GameId } from "@wordhand/engine/games";
import * as v from "valibot";
import { cell, listCell } from "../../shared/storage/cell.ts";
import { fetchList } from "../../shared/words/lists.ts";
import { VIEWS } from "../games/views.tsx";
import {
  newSitting,
  PRACTICE,
  type Replayable,
  type Sitting,
  sittings,
  updateSeat,
} from "../table/sittings.ts";

const MOST_REMEMBERED = 20;

type Dealt = Pick<Replayable, "game" | "deal">;

export const isTimed = cell("practice-timed", v.boolean(), true);

/** The seats of deals drawn by this browser, which cannot be a day's deal in disguise. */
const dealtHere = listCell("practice-deals", v.string());

/** A practice deal's seat is its address, less the first slash. */
export function seatOf({ game, deal }: Dealt): string {
  return `${PRACTICE}${game}/${VIEWS[game].writeDeal(deal)}`;
}

export function wasDealtHere(dealt: Dealt): boolean {
  return dealtHere.latest().includes(seatOf(dealt));
}

/** Draws a deal, and gives its address. */
export async function dealPractice(game: GameId): Promise<string> {
  const everyday = await fetchList(CURRENT_VERSION, "everyday");
  const seat = seatOf({ game, deal: GAMES[game].deal(Math.random, everyday) });
  dealtHere.update((seats) => [seat, ...seats].slice(0, MOST_REMEMBERED));
  return `/${seat}`;
}

/** Seats a practice game in which the given moves are already made, and gives its address. */
export function practiseFrom(played: Replayable): string {
  const seat = seatOf(played);
  updateSeat(seat, () => ({ ...newSitting(seat, played, isTimed.latest()), moves: played.moves }));
  return `/${seat}`;
}

/** The practice game that was last touched. */
export function latestPractice(game: GameId): Sitting | undefined {
  return sittings.value().find(({ seat }) => seat.startsWith(`${PRACTICE}${game}/`));
}
