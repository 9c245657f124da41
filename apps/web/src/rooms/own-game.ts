/** The player's own table in a room: kept in the browser, and sent until the room has it. */
import type { Version } from "@wordhand/dictionary";
import { GAMES, type LiveGameId } from "@wordhand/engine/games";
import type { Offer, RoomView } from "@wordhand/engine/rooms";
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

export const LIVE_TABLES: Record<LiveGameId, LiveTable> = {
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

/** The move or the draft on this browser's table, until the room has a move from the player. */
function offerOf(view: RoomView, all: RoomTable[]): Offer | undefined {
  const { phase, index, number, game, you } = view;
  const isTouched = storedFor(view, all)?.index === index;
  if (!isTouched || phase !== "move" || you?.moves.length !== index) return undefined;
  const table = tableFor(view, all);
  const made = table.moves[index];
  if (made) return { type: "move", index, number, move: made };
  const draft = LIVE_TABLES[game].draftOf(table);
  return draft ? { type: "draft", index, number, move: draft } : undefined;
}

function hasDraft({ game, index, you }: RoomView, offer: Offer): boolean {
  const [ours, theirs] = [offer.move, you?.draft ?? null].map((draft) =>
    JSON.stringify(GAMES[game].live.atDeadline(index, draft)),
  );
  return offer.type === "draft" && ours === theirs;
}

export interface OwnGame {
  table: Accessor<SavedGame>;
  change(change: (savedGame: SavedGame) => SavedGame): void;
}

export function createOwnGame(room: LiveRoom): OwnGame {
  const table = createMemo(() => tableFor(room.view(), tables.value()));
  const others = (all: RoomTable[]): RoomTable[] =>
    all.filter(({ id }) => id !== idOf(room.view()));

  // An offer is sent when it changes or the connection returns, and not whenever the room's differs:
  // two of a player's devices would then overwrite each other's drafts without end.
  const offer = createMemo(() => offerOf(room.view(), tables.value()));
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
      if (isFinal && untrack(offer)?.type === "move") untrack(() => tables.update(others));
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
