/** A played word's count: card by card, and then each bonus. Play goes on without waiting for it. */
import { type Accessor, createSignal, onCleanup } from "solid-js";
import { cue, prefersCalm } from "../../shared/effects/effects.ts";
import { offerSoundAfter } from "../../shared/effects/sound-offer.tsx";

/** A word's score, in the order in which it is counted. */
export interface Tally {
  /** Each card's points. */
  cards: readonly number[];
  bonuses: readonly Bonus[];
}

export type Bonus = { name: string } & ({ plus: number } | { times: number });

/** The time that each card takes. The stylesheet lifts the cards to the same beat. */
export const CARD_MS = 65;
/** The wait before a bonus hits. A bigger one is waited for longer. */
const BONUS_MS = { least: 200, most: 380 };
/** A word of this many points lands as hard as any can. */
const HEAVIEST = 160;

/** The running total after each card, and then after each bonus. */
export function totalsOf({ cards, bonuses }: Tally): number[] {
  let total = 0;
  const add = (plus: number, times = 1): number => {
    total = (total + plus) * times;
    return total;
  };
  return [
    ...cards.map((points) => add(points)),
    ...bonuses.map((bonus) => ("plus" in bonus ? add(bonus.plus) : add(0, bonus.times))),
  ];
}

/** How hard some points land, from 0 to 1. */
export function forceOf(points: number): number {
  return Math.min(1, points / HEAVIEST);
}

export function labelOf(bonus: Bonus): string {
  return `${"plus" in bonus ? `+${bonus.plus}` : `×${bonus.times}`} ${bonus.name}`;
}

/** "EXPLICIT, +20 length, ×2 rare: 72 points.", for a screen reader. */
export function spoken(word: string, tally: Tally): string {
  return `${[word, ...tally.bonuses.map(labelOf)].join(", ")}: ${totalsOf(tally).at(-1)} points.`;
}

export interface Payoff {
  /** How many cards and bonuses of the latest word have been counted, while it is being counted. */
  beats: Accessor<number | undefined>;
  /** Its points that have not been shown yet. */
  uncounted: Accessor<number>;
  start(tally: Tally): void;
  /** Jumps to the end. */
  finish(): void;
}

export function createPayoff(): Payoff {
  const [count, setCount] = createSignal<{ beats: number; uncounted: number }>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  onCleanup(() => clearTimeout(timer));

  function finish(): void {
    clearTimeout(timer);
    setCount(undefined);
  }

  function start(tally: Tally): void {
    finish();
    const totals = totalsOf(tally);
    const points = totals.at(-1) ?? 0;
    offerSoundAfter(points);
    if (prefersCalm()) {
      cue(tally.bonuses.length > 0 ? "bonus" : "count");
      return;
    }

    function show(beats: number): void {
      const [shown = 0, next] = [totals[beats - 1], totals[beats]];
      const bonuses = beats - tally.cards.length;
      setCount({ beats, uncounted: points - shown });
      if (bonuses > 0) cue("bonus", bonuses * 2);
      else if (beats > 0) cue("count", beats - 1);
      // The last wait lets the final blow die away.
      const { least, most } = BONUS_MS;
      const wait = next === undefined ? most * 2 : least + (most - least) * forceOf(next);
      timer = setTimeout(next ? () => show(beats + 1) : finish, bonuses < 0 ? CARD_MS : wait);
    }
    show(0);
  }

  return { beats: () => count()?.beats, uncounted: () => count()?.uncounted ?? 0, start, finish };
}
