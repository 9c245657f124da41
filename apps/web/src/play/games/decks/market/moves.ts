/** What a player can do in a market. A string in place of a `Play` says why they cannot. */
import { costOfSwaps, LONGEST_WORD, MARKET_MS, type Swap } from "@wordhand/engine/decks";
import { type Card, letterOf } from "../../../table/rack.ts";
import { type OpenMarket, type Play, planOf, stateOf } from "../common/play.ts";

export function swapsOf(play: Play): OpenMarket["swaps"] {
  return play.market?.swaps ?? [];
}

export function isStaged(play: Play, bought: Card): boolean {
  return swapsOf(play).some((swap) => swap.in === bought);
}

export function spendOf(play: Play): number {
  return costOfSwaps(swapsOf(play).length);
}

/** The deck as it will be once the staged swaps are locked in. */
export function stagedHand(play: Play): Card[] {
  return play.hand.map((card) => swapsOf(play).find((swap) => swap.out === card)?.in ?? card);
}

function withSwaps(play: Play, swaps: OpenMarket["swaps"]): Play {
  return { ...play, market: play.market && { ...play.market, swaps } };
}

export function startMarket(play: Play, now: number): Play {
  const market = { startedAt: now, handAtStart: play.hand, swaps: [] };
  return { ...play, market, plan: undefined };
}

/** Within the market's two minutes, and never less than has been saved. */
export function timeUsed({ market }: Play, now: number): number {
  const byTimeOfDay = Math.round(now - (market?.startedAt ?? now));
  return Math.min(MARKET_MS, Math.max(market?.usedMs ?? 0, byTimeOfDay));
}

/** Saves the time used. If the device's clock has been set back, the market's start goes with it. */
export function withTimeUsed(play: Play, usedMs: number, now: number): Play {
  if (!play.market) return play;
  const startedAt = Math.min(play.market.startedAt, now - usedMs);
  return { ...play, market: { ...play.market, startedAt, usedMs } };
}

export function planWord(play: Play, row: number, word: string): Play {
  return { ...play, plan: planOf(play).toSpliced(row, 1, word.slice(0, LONGEST_WORD)) };
}

export function dropRow(play: Play, row: number): Play {
  return { ...play, plan: planOf(play).toSpliced(row, 1) };
}

/** Puts a card for sale on a place in the deck. One already bought for it goes back on sale. */
export function stage(play: Play, bought: Card, slot: number): Play | string {
  const out = play.hand[slot];
  if (out === undefined) return play;
  const letter = letterOf(play, bought);
  if (letter === letterOf(play, out))
    return `Swapping ${letter} for ${letter} would change nothing.`;

  const others = swapsOf(play).filter((swap) => swap.out !== out && swap.in !== bought);
  const [cost, bank] = [costOfSwaps(others.length + 1), stateOf(play).score];
  if (cost > bank) return `${others.length + 1} swaps cost ${cost}, and your bank holds ${bank}.`;
  return withSwaps(play, [...others, { out, in: bought }]);
}

export function undo(play: Play, bought: Card): Play {
  return withSwaps(
    play,
    swapsOf(play).filter((swap) => swap.in !== bought),
  );
}

/** Restores the cards. The plan is only a note, so it stays. */
export function resetChanges(play: Play): Play {
  return { ...withSwaps(play, []), hand: play.market?.handAtStart ?? play.hand };
}

export function lockIn(play: Play, now: number): Play {
  const swaps: Swap[] = swapsOf(play).map((swap) => ({
    out: letterOf(play, swap.out),
    in: letterOf(play, swap.in),
  }));
  const move = { type: "market" as const, swaps, ...(play.timed && { ms: timeUsed(play, now) }) };
  return {
    ...play,
    moves: [...play.moves, move],
    hand: stagedHand(play),
    market: null,
    summary: true,
  };
}

export function startNextRound(play: Play): Play {
  return { ...play, summary: false };
}
