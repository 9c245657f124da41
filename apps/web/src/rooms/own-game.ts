/** The player's own table in a room: kept in the browser, and sent until the room has it. */
import type { WordJudge } from "@wordhand/engine";
import type { RoomView } from "@wordhand/engine/rooms";
import { type Accessor, createEffect, createMemo, untrack } from "solid-js";
import * as v from "valibot";
import { VIEWS } from "../play/games/views.tsx";
import { isPlayable } from "../play/table/game-view.ts";
import { playerList } from "../shared/storage/player-storage.ts";
import { type SavedGame, savedGameSchema } from "../shared/storage/saved-games.ts";
import type { LiveRoom } from "./connection.ts";
import {
  gameId,
  hasDraft,
  isOpen,
  offerOf,
  type RoomTable,
  shortRoundOf,
  tableFor,
  whatCounted,
} from "./own-table.ts";

const MOST_KEPT = 3;
const RESEND_MS = 3000;

const tables = playerList<RoomTable>(
  "room-tables",
  v.object({ ...savedGameSchema.entries, index: v.number(), finished: v.optional(v.boolean()) }),
);

function storedFor(view: RoomView, all: RoomTable[]): RoomTable | undefined {
  return all.find((one) => one.id === gameId(view) && isPlayable(one, VIEWS[view.game]));
}

/** What the room made of a move that did not reach it as it was on this browser's table. */
export function noticeIn(view: RoomView, words: WordJudge): string | undefined {
  return whatCounted(view, storedFor(view, tables.value()), words);
}

export interface OwnGame {
  table: Accessor<SavedGame>;
  /** Whether the player has yet to make this move. */
  isOpen: Accessor<boolean>;
  /** How many words the table has, while that is too few for a whole round. */
  shortRound: Accessor<number | undefined>;
  change(change: (savedGame: SavedGame) => SavedGame): void;
  /** Has the room take the table now, as the deadline would. */
  finishEarly(): void;
}

/** `words` has no word until the dictionary has loaded. */
export function createOwnGame(room: LiveRoom, words: Accessor<WordJudge>): OwnGame {
  const others = (all: RoomTable[]): RoomTable[] =>
    all.filter(({ id }) => id !== gameId(room.view()));
  const stored = createMemo(() => storedFor(room.view(), tables.value()));

  // An offer is sent when it changes or the connection returns, and not whenever the room's differs:
  // two of a player's devices would then overwrite each other's drafts without end.
  const offer = createMemo(() => offerOf(room.view(), stored(), words()));
  const due = createMemo(() => room.isOnline() && JSON.stringify(offer()));
  createEffect(due, (isDue, wasDue) => {
    const sent = isDue && untrack(offer);
    if (!sent) return;
    const isHeard = (): boolean => hasDraft(untrack(room.view), sent);
    if (wasDue || !isHeard()) room.send(sent);
    const timer = setInterval(
      () => (isHeard() ? clearInterval(timer) : room.send(sent)),
      RESEND_MS,
    );
    return () => clearInterval(timer);
  });

  // A move that the room will never take goes back on the table, as far as the room has its draft.
  createEffect(
    room.refusal,
    (refusal) => {
      const isFinal = refusal && refusal.code !== "rate-limited";
      const sent = untrack(offer);
      if (isFinal && sent && sent.type !== "draft") untrack(() => tables.update(others));
    },
    { defer: true },
  );

  function update(change: (table: SavedGame) => SavedGame & { finished?: boolean }): void {
    tables.update((all) => {
      const view = room.view();
      const before = tableFor(view, storedFor(view, all));
      const after = isOpen(view, storedFor(view, all)) ? change(before) : before;
      if (after === before) return all;
      return [{ ...after, index: view.index }, ...others(all)].slice(0, MOST_KEPT);
    });
  }

  return {
    table: createMemo(() => tableFor(room.view(), stored())),
    isOpen: () => isOpen(room.view(), stored()),
    shortRound: () => shortRoundOf(room.view(), stored(), words()),
    change: update,
    finishEarly: () => update((table) => ({ ...table, finished: true })),
  };
}
