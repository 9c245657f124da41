/** The bookkeeping of a plan: which cards its words need, and which swaps would complete them. */
import { listLetters, type Refusal, type WordJudge, type WordList } from "@wordhand/engine";
import {
  DECK_SIZE,
  letterPoints,
  refuseWord,
  SHORTEST_WORD,
  scoreWord,
  WORDS_PER_ROUND,
  waysToFinish,
} from "@wordhand/engine/decks";
import {
  type Card,
  letterOf,
  lettersOf,
  type Spelling,
  takeCard,
  textOf,
} from "../../../table/rack.ts";
import { lastRoundOf, marketCards, type Play, planOf } from "../common/play.ts";
import { pointsOf } from "../round/moves.ts";
import { isStaged, spendOf, stage, stagedHand, swapsOf, undo } from "./moves.ts";

/** A short word leaves thousands of ways to finish a round, too many to weigh at every key. */
const WAYS_TRIED = 200;

export interface PlanRow {
  word: string;
  spelling: Spelling;
  /** The letters that have no card. */
  missing: string;
  /** Why the word could not be played with any cards. Such a row has no points, and needs none. */
  refusal?: Refusal;
  points?: number;
}

/**
 * The plan's rows in the staged cards. Real words are served first, and from the top. A bought card
 * is used last, so that one which the plan could do without counts as spare.
 */
export function rowsOf(play: Play, words: WordJudge): PlanRow[] {
  const free = stagedHand(play).sort(
    (a, b) => Number(isStaged(play, a)) - Number(isStaged(play, b)),
  );
  const spell = (word: string): Spelling =>
    [...word].map((letter) => ({ letter, card: takeCard(play, free, letter) }));
  const rows = planOf(play).map((word, index, plan) => {
    const earlier = plan.slice(0, index);
    const refusal = refuseWord(earlier.join("") + word, earlier, word, words);
    return refusal
      ? { word, refusal }
      : { word, points: scoreWord(word).points, spelling: spell(word) };
  });
  return rows.map(({ spelling, ...row }) => {
    const spelt = spelling ?? spell(row.word);
    return { ...row, spelling: spelt, missing: textOf(spelt.filter(({ card }) => card === null)) };
  });
}

function realWords(rows: readonly PlanRow[]): PlanRow[] {
  return rows.filter((row) => !row.refusal);
}

/** The word that each staged card is needed for. The rest are spare. */
export function neededCards(rows: readonly PlanRow[]): Map<Card, string> {
  return new Map(
    rows.flatMap(({ word, spelling }) =>
      spelling.flatMap(({ card }) => (card === null ? [] : [[card, word] as const])),
    ),
  );
}

function onSale(play: Play): Card[] {
  return marketCards(play.moves.length).filter((card) => !isStaged(play, card));
}

/** A card for each missing letter that is on sale, with the word that wants it. */
export function wantedCards(play: Play, rows: readonly PlanRow[]): Map<Card, string> {
  const [wanted, unclaimed] = [new Map<Card, string>(), onSale(play)];
  for (const { word, missing } of rows) {
    for (const letter of missing) {
      const card = takeCard(play, unclaimed, letter);
      if (card !== null) wanted.set(card, word);
    }
  }
  return wanted;
}

/** The letters of some good words that would make the plan a whole round, if the cards left have any. */
function restOfRound(play: Play, rows: readonly PlanRow[], list: WordList): string | undefined {
  const planned = rows.map(({ word }) => word);
  const cards = lettersOf(play, stagedHand(play)) + rows.map(({ missing }) => missing).join("");
  const room = DECK_SIZE - planned.join("").length;
  if (room < (WORDS_PER_ROUND - planned.length) * SHORTEST_WORD) return undefined;
  let best: { letters: string; points: number } | undefined;
  let tried = 0;
  for (const words of waysToFinish(cards, planned, list)) {
    const [letters, points] = [words.join(""), pointsOf(words)];
    if (letters.length <= room && points > (best?.points ?? -1)) best = { letters, points };
    if (best && ++tried === WAYS_TRIED) break;
  }
  return best?.letters;
}

/**
 * Spare cards, the cheapest to lose first: one just bought, which is free to replace, then those
 * that the last round left, then by points. Cards for the `rest` of the round go only if they must.
 */
function spareCards(play: Play, rows: readonly PlanRow[], rest: string): Card[] {
  const needed = neededCards(rows);
  const lastRound = lastRoundOf(play).join("");
  const worth = (card: Card): number => {
    const letter = letterOf(play, card);
    return isStaged(play, card) ? 0 : letterPoints(letter) + (lastRound.includes(letter) ? 10 : 0);
  };
  const spare = stagedHand(play)
    .filter((card) => !needed.has(card))
    .sort((a, b) => worth(b) - worth(a));
  const kept = [...rest].flatMap((letter) => takeCard(play, spare, letter) ?? []);
  return [...spare.reverse(), ...kept];
}

/** Gives up a spare card for a letter. One that was swapped out is kept instead of bought. */
function swapFor(play: Play, letter: string, spares: readonly Card[]): Play | string {
  const replacement = swapsOf(play).find(({ out }) => letterOf(play, out) === letter)?.in;
  if (replacement !== undefined && spares.includes(replacement)) return undo(play, replacement);
  const bought = replacement ?? takeCard(play, onSale(play), letter);
  if (bought === null) return `No ${letter} is left for sale.`;
  const tries = spares.map((spare) => stage(play, bought, stagedHand(play).indexOf(spare)));
  return (
    tries.find((tried) => typeof tried !== "string") ??
    tries[0] ??
    "No card is spare: shorten a word."
  );
}

/** The word lists, with the one that most people know first if it has loaded. */
export interface Lists {
  words: WordList;
  everyday?: WordList;
}

/** One way to swap for every word of the plan that can be completed. */
export interface Offer {
  /** The table once it is taken. Its price and its cards are read from this, so they cannot be wrong. */
  after: Play;
  outs: Card[];
  ins: Card[];
  cost: number;
}

export interface Outlook {
  offer?: Offer;
  /** What would still be wrong with the plan after that. */
  obstacle?: string;
}

export function outlookOf(play: Play, { words, everyday = words }: Lists): Outlook {
  const rowsAt = (table: Play): PlanRow[] => realWords(rowsOf(table, words));
  const rows = rowsAt(play);
  if (rows.length === 0) return {};
  const rest = restOfRound(play, rows, everyday) ?? restOfRound(play, rows, words);

  function complete(table: Play, row: number): Play | string {
    const now = rowsAt(table);
    const [letter] = now[row]?.missing ?? "";
    if (letter === undefined) return table;
    const next = swapFor(table, letter, spareCards(table, now, rest ?? ""));
    return typeof next === "string" ? next : complete(next, row);
  }

  let after = play;
  let obstacle: string | undefined;
  for (const [index, { word, missing }] of rows.entries()) {
    const completed = complete(after, index);
    if (typeof completed !== "string") after = completed;
    else obstacle ??= `${word} needs ${listLetters(missing)}. ${completed}`;
  }
  if (rest === undefined) obstacle ??= "The cards left would not make up three words.";
  if (after === play) return { obstacle };

  const [held, swapped] = [stagedHand(play), stagedHand(after)];
  const outs = held.filter((card) => !swapped.includes(card));
  const ins = swapped.filter((card) => !held.includes(card));
  return { obstacle, offer: { after, outs, ins, cost: spendOf(after) - spendOf(play) } };
}

/** "Swap 4 cards · costs 12", or "Swap L for E · free". */
export function offerLabel(offer: Offer): string {
  const { ins, cost } = offer;
  const price = cost === 0 ? "free" : `${cost < 0 ? "saves" : "costs"} ${Math.abs(cost)}`;
  return `${ins.length === 1 ? describeSwaps(offer) : `Swap ${ins.length} cards`} · ${price}`;
}

/** "Swap I and L for B and J". */
export function describeSwaps({ after, outs, ins }: Offer): string {
  const listed = (cards: Card[]): string => listLetters(lettersOf(after, cards));
  return `Swap ${listed(outs)} for ${listed(ins)}`;
}
