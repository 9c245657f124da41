/**
 * Searching one hand for a play that reaches a score. A play's words have one of 30 sets of lengths.
 * Within a set each word's score is fixed, even under the jokers that depend on the whole hand, so
 * the best word of each length bounds it, and most sets are dropped unsearched.
 */
import type { WordList } from "../core/game.ts";
import { countOf } from "../decks/score.ts";
import { isAllowed } from "./house-rules.ts";
import { amountFor, HAND_SIZE, JOKERS, type JokerId, type JokerKind } from "./jokers.ts";
import { cardPoints, scoreHand, totalOf } from "./score.ts";
import { type Hand, LONGEST_WORD, MOST_WORDS, SHORTEST_WORD } from "./state.ts";

export interface Play {
  readonly words: readonly string[];
  readonly points: number;
}

/** Every way to go on from some lengths, longest first. */
function lengthSets(chosen: number[] = [], room = HAND_SIZE): number[][] {
  const sets = chosen.length > 0 ? [chosen] : [];
  if (chosen.length === MOST_WORDS) return sets;
  for (
    let length = Math.min(room, chosen.at(-1) ?? LONGEST_WORD);
    length >= SHORTEST_WORD;
    length--
  ) {
    sets.push(...lengthSets([...chosen, length], room - length));
  }
  return sets;
}

const LENGTH_SETS = lengthSets();

/** The words of a playable length that some cards spell. */
export function speltBy(cards: string, list: WordList): string[] {
  return list
    .within(cards)
    .filter(({ length }) => length >= SHORTEST_WORD && length <= LONGEST_WORD);
}

/** A word, with its factors under the jokers being tried. */
interface Candidate extends Record<JokerKind, number> {
  readonly word: string;
  readonly cards: number;
  /** The cards that it uses, as `packCards` counts them. */
  readonly uses: number;
}

/**
 * Counts each different card in bits of its own, under a guard bit. Taking a word away is then one
 * subtraction, which clears a guard if a card was lacking. Twelve cards need at most 24 bits.
 */
function packCards(cards: string): { guards: number; count(letters: string): number } {
  const units = new Map<string, number>();
  let unit = 1;
  let guards = 0;
  for (const letter of new Set(cards)) {
    units.set(letter, unit);
    unit <<= countOf(letter, cards).toString(2).length;
    guards |= unit;
    unit <<= 1;
  }
  const count = (letters: string): number =>
    [...letters].reduce((sum, letter) => sum + (units.get(letter) ?? 0), 0);
  return { guards, count };
}

function apply(factors: Record<JokerKind, number>, kind: JokerKind, amount: number): void {
  if (kind === "points") factors.points += amount;
  else if (kind === "multiplier") factors.multiplier += amount;
  else factors.boost *= amount || 1;
}

/** A place for a word in a play: the words of its length, and what each would score there. */
interface Slot {
  readonly candidates: readonly Candidate[];
  readonly scores: readonly number[];
  readonly most: number;
}

/** One hand's words, ready to be searched under many different jokers. */
export class Plays {
  readonly #candidates: Candidate[];
  readonly #byLength: Partial<Record<number, Candidate[]>> = {};
  readonly #guards: number;
  readonly #cards: number;
  readonly #amounts = new Map<string, number[]>();
  #lastWin: readonly string[] = [];

  constructor({ cards, rule }: Pick<Hand, "cards" | "rule">, list: WordList) {
    const { guards, count } = packCards(cards);
    this.#guards = guards;
    this.#cards = guards + count(cards);
    this.#candidates = speltBy(cards, list)
      .filter((word) => isAllowed(word, rule))
      .map((word) => ({
        word,
        cards: cardPoints(word),
        uses: count(word),
        points: 0,
        multiplier: 0,
        boost: 0,
      }));
    for (const candidate of this.#candidates) {
      const sameLength = this.#byLength[candidate.word.length] ?? [];
      sameLength.push(candidate);
      this.#byLength[candidate.word.length] = sameLength;
    }
  }

  reaches(target: number, jokers: readonly JokerId[]): boolean {
    // What won with other jokers usually wins with these, and is far quicker to try than a search.
    if (totalOf(scoreHand(this.#lastWin, jokers)) >= target) return true;
    const [play] = this.#rising(jokers, target);
    if (play) this.#lastWin = play.words;
    return play !== undefined;
  }

  /** The play that scores most. With no words to play, it is empty. */
  best(jokers: readonly JokerId[]): Play {
    return [...this.#rising(jokers, 1)].at(-1) ?? { words: [], points: 0 };
  }

  /** Plays that score at least `least`, each more than the last. */
  *#rising(jokers: readonly JokerId[], least: number): Generator<Play> {
    this.#setFactors(jokers);
    let needed = least;
    for (const lengths of LENGTH_SETS) {
      const slots = lengths.map((length) => this.#slot(length, lengths, jokers));
      for (let play = this.#fill(slots, needed); play; play = this.#fill(slots, needed)) {
        yield play;
        needed = play.points + 1;
      }
    }
  }

  /** Gives each word the effects of the jokers that look at that word alone. */
  #setFactors(jokers: readonly JokerId[]): void {
    for (const candidate of this.#candidates) {
      candidate.points = candidate.cards;
      candidate.multiplier = candidate.word.length;
      candidate.boost = 1;
    }
    for (const [taken, joker] of jokers.entries()) {
      const { kind, wholeHand } = JOKERS[joker];
      if (wholeHand) continue;
      const amounts = this.#amountsOf(joker, jokers.length - taken);
      this.#candidates.forEach((candidate, at) => void apply(candidate, kind, amounts[at] ?? 0));
    }
  }

  #amountsOf(joker: JokerId, held: number): number[] {
    const key = joker + held;
    const amounts =
      this.#amounts.get(key) ??
      this.#candidates.map(({ word }) => amountFor(joker, word, { lengths: [], held }));
    this.#amounts.set(key, amounts);
    return amounts;
  }

  #slot(length: number, lengths: number[], jokers: readonly JokerId[]): Slot {
    const candidates = this.#byLength[length] ?? [];
    const shared = { points: 0, multiplier: 0, boost: 1 };
    for (const [taken, joker] of jokers.entries()) {
      const { kind, wholeHand } = JOKERS[joker];
      if (!wholeHand) continue;
      const setting = { lengths, held: jokers.length - taken };
      apply(shared, kind, amountFor(joker, "A".repeat(length), setting));
    }
    const scores: number[] = [];
    let most = -Infinity;
    for (const { points, multiplier, boost } of candidates) {
      const score =
        (points + shared.points) * (multiplier + shared.multiplier) * boost * shared.boost;
      scores.push(score);
      if (score > most) most = score;
    }
    return { candidates, scores, most };
  }

  /** The first way to fill the slots from the cards `left` that scores `needed`. */
  #fill([slot, ...rest]: Slot[], needed: number, left = this.#cards, from = 0): Play | undefined {
    if (!slot) return { words: [], points: 0 };
    const least = rest.reduce((short, { most }) => short - most, needed);
    if (slot.most < least) return undefined;
    for (let at = from; at < slot.scores.length; at++) {
      const score = slot.scores[at] ?? 0;
      const candidate = score >= least && slot.candidates[at];
      if (!candidate || ((left - candidate.uses) & this.#guards) !== this.#guards) continue;
      // Words of one length are taken in order, so that none is taken twice.
      const next = rest[0]?.candidates === slot.candidates ? at + 1 : 0;
      const others = this.#fill(rest, needed - score, left - candidate.uses, next);
      if (others)
        return { words: [candidate.word, ...others.words], points: score + others.points };
    }
    return undefined;
  }
}
