/** The player's own table in a room: kept in the browser, and sent until the room has it. */
import type { Version } from "@wordhand/dictionary";
import { GAMES, type GameId } from "@wordhand/engine/games";
import type { ClientMessage, RoomView } from "@wordhand/engine/rooms";
import { type Accessor, createEffect, createMemo, untrack } from "solid-js";
import * as v from "valibot";
import { live as decks } from "../play/games/decks/live.ts";
import { VIEWS } from "../play/games/views.tsx";
import type { LiveTable } from "../play/table/game-view.ts";
import { isPlayable, type SavedGame } from "../play/table/saved-games.ts";
import { playerList } from "../shared/storage/player-storage.ts";
import { fields } from "../shared/storage/stored-signal.ts";
import type { LiveRoom } from "./connection.ts";

const MOST_KEPT = 3;
const RESEND_MS = 3000;

export const LIVE_TABLES: Record<GameId, LiveTable> = {
  decks,
  // A set is dealt afresh from the moves, and one that is not played is a pass.
  cardwords: { lay: (game) => game, draftOf: () => null, rareLetters: "" },
};

/** The table as it was last touched, during the move `index`. */
interface RoomTable extends SavedGame {
  index: number;
}

const tables = playerList<RoomTable>(
  "room-tables",
  v.object({
    seat: v.string(),
    id: v.string(),
    game: fields.game,
    dictionary: fields.dictionary,
    deal: fields.deal,
    moves: fields.moves,
    timed: v.boolean(),
    index: v.number(),
  }),
);

function idOf({ code, number }: RoomView): string {
  return `${code}/${number}`;
}

/** The viewer's game as far as the room has it. */
export function gameIn(view: RoomView): SavedGame {
  const { game, dictionary, deal, you } = view;
  return {
    ...{ seat: idOf(view), id: idOf(view), game, dictionary: dictionary as Version },
    deal: GAMES[game].live.withStandIns(deal ?? {}),
    moves: you?.moves ?? [],
    timed: false,
  };
}

function storedFor(view: RoomView, all: RoomTable[]): RoomTable | undefined {
  return all.find((one) => one.id === idOf(view) && isPlayable(one, VIEWS[view.game]));
}

/** The room's moves are the truth. This browser adds the table, and a move that is on its way. */
function tableFor(view: RoomView, all: RoomTable[]): SavedGame {
  const game = gameIn(view);
  const stored = storedFor(view, all);
  if (view.phase !== "move" || game.moves.length !== view.index) return game;
  if (stored?.index !== view.index) {
    return LIVE_TABLES[view.game].lay(game, stored, view.you?.draft ?? null);
  }
  const moves = [...game.moves, ...stored.moves.slice(view.index)];
  return { ...game, moves, layout: stored.layout };
}

/** What the room has yet to hear of this table. */
function unsent(view: RoomView, table: SavedGame): ClientMessage | undefined {
  const { phase, index, number, game, you } = view;
  if (phase !== "move" || you?.moves.length !== index) return undefined;
  const made = table.moves[index];
  if (made) return { type: "move", index, number, move: made };
  const draft = LIVE_TABLES[game].draftOf(table);
  const [ours, theirs] = [draft, you.draft].map((one) =>
    JSON.stringify(GAMES[game].live.atDeadline(index, one)),
  );
  return draft && ours !== theirs ? { type: "draft", index, number, move: draft } : undefined;
}

export interface OwnGame {
  table: Accessor<SavedGame>;
  change(change: (savedGame: SavedGame) => SavedGame): void;
}

export function createOwnGame(room: LiveRoom): OwnGame {
  const table = createMemo(() => tableFor(room.view(), tables.value()));
  const others = (all: RoomTable[]): RoomTable[] =>
    all.filter(({ id }) => id !== idOf(room.view()));

  const message = (): ClientMessage | undefined => unsent(room.view(), table());
  const due = createMemo(() => room.isOnline() && JSON.stringify(message()));
  createEffect(due, (isDue) => {
    const sent = isDue && untrack(message);
    if (!sent) return;
    room.send(sent);
    const timer = setInterval(() => room.send(sent), RESEND_MS);
    return () => clearInterval(timer);
  });

  // A move that the room will never take goes back on the table, as far as the room has its draft.
  createEffect(
    room.refusal,
    (refusal) => {
      const isFinal = refusal && refusal.code !== "rate-limited";
      if (isFinal && untrack(message)?.type === "move") untrack(() => tables.update(others));
    },
    { defer: true },
  );

  return {
    table,
    change: (change) =>
      tables.update((all) => {
        const view = room.view();
        const before = tableFor(view, all);
        const isOpen = view.phase === "move" && before.moves.length === view.index;
        const after = isOpen ? change(before) : before;
        if (after === before) return all;
        return [{ ...after, index: view.index }, ...others(all)].slice(0, MOST_KEPT);
      }),
  };
}
