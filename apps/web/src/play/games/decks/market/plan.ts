/** The bookkeeping of a plan: which cards its words need, and which swaps would complete them. */
import type { Refusal, WordJudge } from "@wordhand/engine";
import { letterPoints, refuseWord, scoreWord } from "@wordhand/engine/decks";
import {
  type Card,
  letterOf,
  lettersOf,
  marketCards,
  type Play,
  planOf,
  type Spelling,
  stateOf,
  textOf,
} from "../common/play.ts";
import { isStaged, spendOf, stage, stagedHand, swapsOf, undo } from "./moves.ts";

/** Keeps the books for any letters, where the dictionary has not loaded or does not matter. */
export const ANY_WORD: WordJudge = { has: () => true };

function takeCard(play: Play, pile: Card[], letter: string): Card | null {
  const at = lettersOf(play.deal, pile).indexOf(letter);
  return at < 0 ? null : (pile.splice(at, 1)[0] ?? null);
}

/**
 * The plan's words in the staged deck's cards, with earlier rows served first. An upgrade is used
 * last, so that one which the plan could do without shows as spare.
 */
function spellPlan(play: Play): Spelling[] {
  const free = stagedHand(play).sort(
    (a, b) => Number(isStaged(play, a)) - Number(isStaged(play, b)),
  );
  return planOf(play).map((word) =>
    [...word].map((letter) => ({ letter, card: takeCard(play, free, letter) })),
  );
}

function missingFrom(spelling: Spelling = []): string {
  return textOf(spelling.filter(({ card }) => card === null));
}

/** The word that each card of the staged deck is needed for. The rest are spare. */
export function neededCards(play: Play): Map<Card, string> {
  return new Map(
    spellPlan(play).flatMap((spelling) =>
      spelling.flatMap(({ card }) => (card === null ? [] : [[card, textOf(spelling)] as const])),
    ),
  );
}

function onSale(play: Play): Card[] {
  return marketCards(play.moves.length).filter((card) => !isStaged(play, card));
}

/** An upgrade for each missing letter that is on sale, with the word that wants it. */
export function wantedUpgrades(play: Play): Map<Card, string> {
  const [wanted, unclaimed] = [new Map<Card, string>(), onSale(play)];
  for (const spelling of spellPlan(play)) {
    for (const letter of missingFrom(spelling)) {
      const card = takeCard(play, unclaimed, letter);
      if (card !== null) wanted.set(card, textOf(spelling));
    }
  }
  return wanted;
}

/** Spare cards, the cheapest to lose first: an upgrade, which is free to replace, then by points. */
function spareCards(play: Play): Card[] {
  const needed = neededCards(play);
  const worth = (card: Card): number =>
    isStaged(play, card) ? 0 : letterPoints(letterOf(play.deal, card));
  return stagedHand(play)
    .filter((card) => !needed.has(card))
    .sort((a, b) => worth(a) - worth(b));
}

/** Gives up a spare card for a letter. One that was swapped out is kept instead of bought. */
function swapFor(play: Play, letter: string): Play | string {
  const spares = spareCards(play);
  const replacement = swapsOf(play).find(({ out }) => letterOf(play.deal, out) === letter)?.in;
  if (replacement !== undefined && spares.includes(replacement)) return undo(play, replacement);
  const upgrade = replacement ?? takeCard(play, onSale(play), letter);
  if (upgrade === null) return `No upgrade is left for the ${letter}.`;
  const tries = spares.map((spare) => stage(play, upgrade, stagedHand(play).indexOf(spare)));
  return (
    tries.find((tried) => typeof tried !== "string") ??
    tries[0] ??
    "No card is spare: shorten a word."
  );
}

/** Stages every swap that a row lacks, or says why it cannot be completed. */
export function completeRow(play: Play, row: number): Play | string {
  const [letter] = missingFrom(spellPlan(play)[row]);
  if (letter === undefined) return play;
  const next = swapFor(play, letter);
  return typeof next === "string" ? next : completeRow(next, row);
}

/** What completing a row would do to the staged deck and to the total spend. */
export interface Offer {
  outs: Card[];
  ins: Card[];
  cost: number;
}

function offerFor(play: Play, row: number): Offer | string {
  const completed = completeRow(play, row);
  if (typeof completed === "string") return completed;
  const [before, after] = [stagedHand(play), stagedHand(completed)];
  return {
    outs: before.filter((card) => !after.includes(card)),
    ins: after.filter((card) => !before.includes(card)),
    cost: spendOf(completed) - spendOf(play),
  };
}

export interface PlanRow {
  word: string;
  spelling: Spelling;
  /** The letters that have no card. */
  missing: string;
  /** Why the word could not be played with any cards. Such a row has no points and no offer. */
  refusal?: Refusal;
  points?: number;
  offer?: Offer;
  /** Why there is no offer for the missing letters. */
  obstacle?: string;
}

export function rowsOf(play: Play, words: WordJudge): PlanRow[] {
  return spellPlan(play).map((spelling, index) => {
    const row = { word: textOf(spelling), spelling, missing: missingFrom(spelling) };
    const earlier = planOf(play).slice(0, index);
    const refusal = refuseWord(earlier.join("") + row.word, earlier, row.word, words);
    if (refusal) return { ...row, refusal };
    const { points } = scoreWord(row.word);
    if (!row.missing) return { ...row, points };
    const offer = offerFor(play, index);
    return { ...row, points, ...(typeof offer === "string" ? { obstacle: offer } : { offer }) };
  });
}

export interface Outlook {
  /** What the words that the staged deck can spell would score. */
  points: number;
  lastRound: number;
  /** Those points, less the swaps' cost and what the last round scored. */
  gain: number;
}

export function outlookOf(play: Play, rows: readonly PlanRow[]): Outlook {
  const points = rows.reduce((sum, row) => sum + (row.missing ? 0 : (row.points ?? 0)), 0);
  const lastRound = stateOf(play).steps.at(-1)?.points ?? 0;
  return { points, lastRound, gain: points - spendOf(play) - lastRound };
}

/** The gain once every offer has been taken, from the first row down. */
export function gainWithOffers(play: Play, words: WordJudge): number {
  const completed = rowsOf(play, words).reduce((before, row, index) => {
    const after = row.offer ? completeRow(before, index) : before;
    return typeof after === "string" ? before : after;
  }, play);
  return outlookOf(completed, rowsOf(completed, words)).gain;
}
