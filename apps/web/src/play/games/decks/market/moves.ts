/** What a player can do in a market. A string in place of a `Play` says why they cannot. */
import { costOfSwaps, MARKET_MS, type Swap } from "@wordhand/engine/decks";
import { type Card, letterOf, type OpenMarket, type Play, stateOf } from "../common/play.ts";

export function swapsOf(play: Play): OpenMarket["swaps"] {
  return play.market?.swaps ?? [];
}

/** The deck as it will be once the staged swaps are locked in. */
export function stagedHand(play: Play): Card[] {
  return play.hand.map((card) => swapsOf(play).find((swap) => swap.out === card)?.in ?? card);
}

function withSwaps(play: Play, swaps: OpenMarket["swaps"]): Play {
  return { ...play, market: play.market && { ...play.market, swaps } };
}

export function startMarket(play: Play, now: number): Play {
  return { ...play, market: { startedAt: now, handAtStart: play.hand, swaps: [] } };
}

/** Always within the market's two minutes, whatever is done to the device's clock. */
export function timeUsed(play: Play, now: number): number {
  return Math.min(MARKET_MS, Math.max(0, Math.round(now - (play.market?.startedAt ?? now))));
}

export function isTimeUp(play: Play, now: number): boolean {
  return play.timed && timeUsed(play, now) === MARKET_MS;
}

/** Puts an upgrade on a place in the deck. An upgrade already there goes back to the market. */
export function stage(play: Play, upgrade: Card, slot: number): Play | string {
  const out = play.hand[slot];
  if (out === undefined) return play;
  const letter = letterOf(play.deal, upgrade);
  if (letter === letterOf(play.deal, out))
    return `Swapping ${letter} for ${letter} would change nothing.`;

  const others = swapsOf(play).filter((swap) => swap.out !== out && swap.in !== upgrade);
  const [cost, bank] = [costOfSwaps(others.length + 1), stateOf(play).score];
  if (cost > bank) return `${others.length + 1} swaps cost ${cost}, and your bank holds ${bank}.`;
  return withSwaps(play, [...others, { out, in: upgrade }]);
}

export function undo(play: Play, upgrade: Card): Play {
  return withSwaps(
    play,
    swapsOf(play).filter((swap) => swap.in !== upgrade),
  );
}

export function resetChanges(play: Play): Play {
  return { ...withSwaps(play, []), hand: play.market?.handAtStart ?? play.hand };
}

export function lockIn(play: Play, now: number): Play {
  const swaps: Swap[] = swapsOf(play).map((swap) => ({
    out: letterOf(play.deal, swap.out),
    in: letterOf(play.deal, swap.in),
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
