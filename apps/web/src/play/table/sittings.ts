import type { Version } from "@wordhand/dictionary";
import { type Day, positionAfter } from "@wordhand/engine";
import {
  type AnyDeal,
  type AnyMove,
  type AnyState,
  type GameId,
  type Played,
  RULES,
} from "@wordhand/engine/games";
import { type Accessor, createMemo } from "solid-js";
import * as v from "valibot";
import { randomUuid } from "../../shared/server/api.ts";
import { fields, listCell } from "../../shared/storage/cell.ts";
import type { GameView } from "./game-view.ts";

/** Of practice games and of others, apart, so that practice never crowds out a daily game. */
const MOST_KEPT = 20;

/** How a practice seat's name begins. */
export const PRACTICE = "practice/";

/** One go at a deal, finished or not. */
export interface Sitting {
  /** Where it is played, such as `decks/2026-12-25`. A seat holds one sitting at a time. */
  seat: string;
  /** Becomes the attempt's id. */
  id: string;
  game: GameId;
  dictionary: Version;
  deal: AnyDeal;
  moves: readonly AnyMove[];
  timed: boolean;
  /** What lies on the table beyond the moves. Only the game's own table reads it. */
  layout?: unknown;
}

export const sittings = listCell<Sitting>(
  "sittings",
  v.object({
    seat: v.string(),
    id: v.string(),
    game: fields.game,
    dictionary: fields.dictionary,
    deal: fields.deal,
    moves: fields.moves,
    timed: v.boolean(),
  }),
);

export function newSitting(
  seat: string,
  { game, dictionary, deal }: Pick<Sitting, "game" | "dictionary" | "deal">,
  timed = true,
): Sitting {
  return { seat, id: randomUuid(), game, dictionary, deal, moves: [], timed };
}

export function positionOf({ game, deal, moves }: Played): AnyState {
  return positionAfter(RULES[game], deal, moves);
}

export function isFinished({ game, moves }: Pick<Sitting, "game" | "moves">): boolean {
  return moves.length === RULES[game].length;
}

/** Whether something read from storage can be put on the table. */
export function isSound(played: Played, view: GameView): boolean {
  try {
    return view.isWellFormed(played) && Boolean(positionOf(played));
  } catch {
    return false;
  }
}

/** The sitting at a seat. There is none until the player first touches a card. */
export function sittingAt(seat: string): Sitting | undefined {
  return sittings.value().find((sitting) => sitting.seat === seat);
}

export function updateSeat(
  seat: string,
  change: (sitting: Sitting | undefined) => Sitting | undefined,
): void {
  sittings.update((all) => {
    const before = all.find((sitting) => sitting.seat === seat);
    const after = change(before);
    if (after === before) return all;
    const others = all.filter((sitting) => sitting !== before);
    const latest = after ? [after, ...others] : others;
    return [true, false].flatMap((isPractice) =>
      latest.filter((one) => one.seat.startsWith(PRACTICE) === isPractice).slice(0, MOST_KEPT),
    );
  });
}

export interface Seat {
  sitting: Accessor<Sitting>;
  change(change: (sitting: Sitting) => Sitting): void;
  /** Clears the seat for a new sitting. */
  leave(): void;
}

interface SeatOptions {
  view: GameView;
  /** A new sitting, to show until one is stored. */
  fresh(): Sitting;
  /** Called before the last move is saved, so that a killed tab cannot fall between the two. */
  onFinish?(sitting: Sitting): void;
}

export function createSeat(options: SeatOptions): Seat {
  const sound = (sitting?: Sitting): Sitting | undefined =>
    sitting && isSound(sitting, options.view) ? sitting : undefined;
  const name = createMemo(() => options.fresh().seat);
  const sitting = createMemo(() => sound(sittingAt(name())) ?? options.fresh());
  return {
    sitting,
    change: (change) =>
      updateSeat(name(), (stored) => {
        const before = sound(stored) ?? options.fresh();
        const after = isFinished(before) ? before : change(before);
        if (after === before) return stored;
        if (isFinished(after)) options.onFinish?.(after);
        return after;
      }),
    // A stale tab's "Try again" must not clear a newer game.
    leave: () => updateSeat(name(), (stored) => (stored?.id === sitting().id ? undefined : stored)),
  };
}

/** A game, with all that it takes to judge or review it. Only a daily one has a `day`. */
export interface Replayable extends Played {
  dictionary: Version;
  day?: Day;
}
