import type { LiveRules } from "../core/game.ts";
import { MARKET_MS } from "./market.ts";
import { WORDS_PER_ROUND } from "./round.ts";
import { type Deal, MARKET_SIZE, MOVE_ORDER, type Move } from "./state.ts";

const STAND_IN = "A".repeat(MARKET_SIZE);

function isMarket(index: number): boolean {
  return MOVE_ORDER[index] === "market";
}

function atDeadline(index: number, draft: Move | null): Move {
  const move =
    draft ?? (isMarket(index) ? { type: "market", swaps: [] } : { type: "round", words: [] });
  const isShort = move.type === "round" && move.words.length < WORDS_PER_ROUND;
  return isShort ? { ...move, cutShort: true } : move;
}

export const live: LiveRules<Deal, Move> = {
  moves: MOVE_ORDER.length,
  moveName: (index) => `${isMarket(index) ? "Market" : "Round"} ${Math.floor(index / 2) + 1}`,
  moveMs: (index, roundMs) => (isMarket(index) ? MARKET_MS : roundMs),
  openedBy: ({ deck, markets }, index) => ({
    deck,
    markets: markets.slice(0, Math.ceil(index / 2)),
  }),
  withStandIns: ({ deck, markets: [first = STAND_IN, second = STAND_IN] }: Deal) => ({
    deck,
    markets: [first, second],
  }),
  timed: (move, ms) => (move.type === "market" ? { type: "market", swaps: move.swaps, ms } : move),
  atDeadline,
};
