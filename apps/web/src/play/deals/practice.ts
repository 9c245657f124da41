/** Practice deals. Each is written out in its address, which is all that a friend needs. */
import { CURRENT_VERSION, FIRST_VERSION, type Lexicon, VERSIONS } from "@wordhand/dictionary";
import { GAMES, type GameId, positionOf } from "@wordhand/engine/games";
import * as v from "valibot";
import {
  newSavedGame,
  PRACTICE_PREFIX,
  type Replayable,
  type SavedGame,
  savedGames,
  updateSavedGame,
} from "../../shared/storage/saved-games.ts";
import { storedList, storedSignal } from "../../shared/storage/stored-signal.ts";
import { dealingVersion } from "../../shared/words/dealing-version.ts";
import { fetchList } from "../../shared/words/lists.ts";
import * as cardwords from "../games/cardwords/practice.ts";
import * as decks from "../games/decks/practice.ts";
import * as run from "../games/run/practice.ts";
import type { PracticeDeals } from "../table/game-view.ts";

export const PRACTICE_DEALS: Record<GameId, PracticeDeals> = { decks, run, cardwords };

const MOST_REMEMBERED = 20;

export type Dealt = Omit<Replayable, "moves">;

export const isTimed = storedSignal("practice-timed", v.boolean(), true);

/** The keys of deals that this browser drew, which therefore cannot be a daily deal. */
const dealtHere = storedList("practice-deals", v.string());

function dealKey({ game, deal }: Pick<Dealt, "game" | "deal">): string {
  return `${PRACTICE_PREFIX}${game}/${PRACTICE_DEALS[game].writeDeal(deal)}`;
}

/**
 * A practice game's save key is its address without the first slash. It names any dictionary but
 * the first, so that a link keeps its verdicts and targets when there are newer words.
 */
export function practiceSaveKey(dealt: Dealt): string {
  return dealKey(dealt) + (dealt.dictionary === FIRST_VERSION ? "" : `/${dealt.dictionary}`);
}

/** What the parts of a practice address stand for, if they are whole. */
export function readPractice(
  game: GameId,
  writtenDeal: string,
  version: string = FIRST_VERSION,
): Dealt | undefined {
  const deal = PRACTICE_DEALS[game].readDeal(writtenDeal);
  const dictionary = VERSIONS.find((known) => known.toLowerCase() === version.toLowerCase());
  return deal && dictionary && { game, deal, dictionary };
}

export function wasDealtHere(dealt: Pick<Dealt, "game" | "deal">): boolean {
  return dealtHere.latest().includes(dealKey(dealt));
}

/** The lists that a deal is drawn from. Every version that deals now has the same ones. */
export function fetchDealingLists(): Promise<[everyday: Lexicon, crownList: Lexicon]> {
  return Promise.all([fetchList(CURRENT_VERSION, "everyday"), fetchList(CURRENT_VERSION, "crown")]);
}

/** Draws a deal, and gives its address. */
export async function dealPractice(game: GameId): Promise<string> {
  const [dictionary, [everyday, crownList]] = await Promise.all([
    dealingVersion(),
    fetchDealingLists(),
  ]);
  const deal = GAMES[game].deal(Math.random, everyday, crownList);
  dealtHere.update((keys) => [dealKey({ game, deal }), ...keys].slice(0, MOST_REMEMBERED));
  return `/${practiceSaveKey({ game, deal, dictionary })}`;
}

/** Saves a practice game that has a finished one's moves before `move`, and gives its address. */
export function practiseFrom(played: Replayable, move: number): string {
  const saveKey = practiceSaveKey(played);
  updateSavedGame(saveKey, (last) => ({
    ...newSavedGame(saveKey, played, isTimed.latest()),
    moves: played.moves.slice(0, move),
    toBeat: Math.max(positionOf(played).score, last?.toBeat ?? 0),
  }));
  return `/${saveKey}`;
}

/** The practice game that was last touched. */
export function latestPractice(game: GameId): SavedGame | undefined {
  return savedGames.value().find(({ seat }) => seat.startsWith(`${PRACTICE_PREFIX}${game}/`));
}
