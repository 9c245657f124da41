/** What the player's table shows, and what it owes the room. The room's moves are the truth. */
import type { Version } from "@wordhand/dictionary";
import { positionAfter, type WordJudge } from "@wordhand/engine";
import { type AnyMove, GAMES, type LiveGameId } from "@wordhand/engine/games";
import type { Offer, RoomView } from "@wordhand/engine/rooms";
import { live as cardwords } from "../play/games/cardwords/live.ts";
import { live as decks } from "../play/games/decks/live.ts";
import type { LiveTable } from "../play/table/game-view.ts";
import type { SavedGame } from "../shared/storage/saved-games.ts";
import { moveInWords } from "./scoreboard.ts";

const LIVE_TABLES: Record<LiveGameId, LiveTable> = { decks, cardwords };

/** The table as it was last touched in this browser, during the move `index`. */
export interface RoomTable extends SavedGame {
  index: number;
  /** Whether the player chose to finish that move early. */
  finished?: boolean;
}

type Stored = RoomTable | undefined;

export function gameId({ code, number }: RoomView): string {
  return `${code}/${number}`;
}

/** The viewer's game as far as the room has it. */
export function gameIn(view: RoomView): SavedGame {
  const { game, dictionary, deal, you } = view;
  return {
    ...{ seat: gameId(view), id: gameId(view), game, dictionary: dictionary as Version },
    deal: GAMES[game].live.withStandIns(deal ?? {}),
    moves: you?.moves ?? [],
    timed: false,
  };
}

function isAwaited({ phase, index, you }: RoomView): boolean {
  return phase === "move" && you?.moves.length === index;
}

/** To the room's moves this browser adds the table, and a move that is on its way. */
export function tableFor(view: RoomView, stored: Stored): SavedGame {
  const game = gameIn(view);
  if (!isAwaited(view)) return game;
  if (stored?.index !== view.index) {
    return LIVE_TABLES[view.game].lay(game, stored, view.you?.draft ?? null);
  }
  const moves = [...game.moves, ...stored.moves.slice(view.index)];
  return { ...game, moves, layout: stored.layout };
}

/** Whether the player has yet to make this move, here or anywhere else. */
export function isOpen(view: RoomView, stored: Stored): boolean {
  const isMade = stored?.index === view.index && (stored.finished || stored.moves[view.index]);
  return isAwaited(view) && !isMade;
}

/** The move or the draft on this browser's table, until the room has a move from the player. */
export function offerOf(view: RoomView, stored: Stored, words: WordJudge): Offer | undefined {
  const { index, number, game } = view;
  if (stored?.index !== index || !isAwaited(view)) return undefined;
  const table = tableFor(view, stored);
  const made = table.moves[index];
  if (made) return { type: "move", index, number, move: made };
  const move = LIVE_TABLES[game].draftOf(table, words);
  return move ? { type: stored.finished ? "finish" : "draft", index, number, move } : undefined;
}

/** Whether a deadline would make one move of both. */
function isAlike({ game }: RoomView, index: number, ...both: (AnyMove | null)[]): boolean {
  const { live } = GAMES[game];
  const [one, other] = both.map((move) => live.timed(live.atDeadline(index, move), 0));
  return JSON.stringify(one) === JSON.stringify(other);
}

export function hasDraft(view: RoomView, { type, move }: Offer): boolean {
  return type === "draft" && isAlike(view, view.index, move, view.you?.draft ?? null);
}

/** How many words a round has, while that is too few to submit it. */
export function shortRoundOf(view: RoomView, stored: Stored, words: WordJudge): number | undefined {
  if (!isOpen(view, stored)) return undefined;
  const draft = LIVE_TABLES[view.game].draftOf(tableFor(view, stored), words);
  const move = GAMES[view.game].live.atDeadline(view.index, draft);
  return move.type === "round" && move.cutShort ? move.words.length : undefined;
}

/** What the room counted for the last move touched here, if that is not what was on this table. */
export function whatCounted(view: RoomView, stored: Stored, words: WordJudge): string | undefined {
  const game = GAMES[view.game];
  const { deal, moves } = gameIn(view);
  const counted = stored && moves[stored.index];
  if (!stored || !counted) return undefined;
  const meant = stored.moves[stored.index] ?? LIVE_TABLES[view.game].draftOf(stored, words);
  if (isAlike(view, stored.index, meant, counted)) return undefined;
  const { steps } = positionAfter(game, deal, moves.slice(0, stored.index + 1));
  const did = moveInWords({ move: game.details(steps).at(-1), points: steps.at(-1)?.points ?? 0 });
  return `Your table did not reach the room in time. ${game.live.moveName(stored.index)} counted as: ${did}.`;
}
