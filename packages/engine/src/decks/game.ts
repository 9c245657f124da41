import type { LiveGame, LiveRules } from "../core/game.ts";
import { crownWordOf } from "./crown.ts";
import { deal } from "./deal.ts";
import { MARKET_MS } from "./market.ts";
import { SHORTEST_WORD, WORDS_PER_ROUND } from "./round.ts";
import { rules } from "./rules.ts";
import { scoreWord } from "./score.ts";
import { type Deal, MARKET_SIZE, MOVE_ORDER, type Move, type State } from "./state.ts";
import { details, mask, outline, words, working } from "./summary.ts";

/** A log is stored as `EXPLICIT FURS OVA/41200 SJ AE/OBJECTIVE FUR PIX/…`. */
function pack(moves: readonly Move[]): string {
  const fields = (move: Move): readonly (string | number)[] =>
    move.type === "round" ? move.words : [move.ms ?? "", ...move.swaps.map((s) => s.out + s.in)];
  return moves.map((move) => fields(move).join(" ")).join("/");
}

function unpack(packed: string): Move[] {
  return packed.split("/").map((text, index): Move => {
    const fields = text.split(" ");
    if (MOVE_ORDER[index] === "round") return { type: "round", words: fields };
    const [ms, ...pairs] = fields;
    const swaps = pairs.map((pair) => ({ out: pair.charAt(0), in: pair.charAt(1) }));
    return { type: "market", swaps, ...(ms && { ms: Number(ms) }) };
  });
}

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

const live: LiveRules<Deal, Move> = {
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

export const game: LiveGame<Deal, Move, State> = {
  ...rules,
  roundName: "Round",
  live,
  deal,
  crownWord: ({ deck }, crownList, everyday) => crownWordOf(deck, crownList, everyday),
  openingWords: ({ deck }, words) =>
    words.within(deck).filter((word) => word.length >= SHORTEST_WORD),
  pack,
  unpack,
  scoredWords: (moves) =>
    moves
      .flatMap((move) => (move.type === "round" ? move.words : []))
      .map((word) => ({ word, points: scoreWord(word).points })),
  outline,
  words,
  details,
  mask,
  working,
};
