/**
 * The perfect game, one best move at a time.
 *
 * A round changes nothing but the bank, and a larger bank rules nothing out, so the best round is
 * the one with most points. The second market looks one round ahead (`rounds.ts`) and the first
 * looks two (`first-market.ts`). Each search passes over a line only when a bound shows that it
 * cannot beat one already found, so the answer is proven. Moves are played through the rules, and
 * the score is theirs.
 */
import { isRefusal, type WordList } from "../../core/game.ts";
import {
  Meter,
  metered,
  runToEnd,
  type Solution,
  type Solver,
  type Unsolved,
  type Work,
} from "../../core/search.ts";
import { game } from "../game.ts";
import { MOVE_ORDER, type Move, marketOf, ROUNDS, type State } from "../state.ts";
import { type Pool, poolOf } from "./cards.ts";
import { planFirstMarket } from "./first-market.ts";
import { bestRound, type Found } from "./rounds.ts";
import { marketFor } from "./swaps.ts";
import { sortIntoTiers, vocabularyOf, type WordTiers } from "./vocabulary.ts";

/** The best round from a pool's deck and whatever the bank can buy in its late market. */
function* roundFrom(
  pool: Pool,
  bank: number,
  tiers: WordTiers,
  meter: Meter,
): Work<Found | undefined> {
  const vocabulary = yield* vocabularyOf(pool, tiers, meter);
  return yield* bestRound(
    { vocabulary, early: 0, arrivals: [{ played: 0, bank }], floor: 0 },
    meter,
  );
}

function* bestMove(state: State, tiers: WordTiers, meter: Meter): Work<Move | undefined> {
  const { deck, score, steps } = state;
  if (MOVE_ORDER[steps.length] === "round") {
    const round = yield* roundFrom(poolOf(deck), score, tiers, meter);
    return round && { type: "round", words: round.words };
  }
  if (steps.length === MOVE_ORDER.indexOf("market")) {
    const held = yield* planFirstMarket(state, tiers, meter);
    return held === undefined ? undefined : marketFor(deck, held);
  }
  const round = yield* roundFrom(poolOf(deck, "", marketOf(state)), score, tiers, meter);
  return round && marketFor(deck, round.words.join(""));
}

function unsolvable({ steps }: State): Unsolved {
  const round = Math.ceil(steps.length / 2) + 1;
  const even = MOVE_ORDER[steps.length] === "market" ? ", with any swaps that the bank covers" : "";
  const detail = `The deck makes no three different words for round ${round}${even}.`;
  return { code: "unsolvable", detail };
}

function* playOut(from: State, words: WordList, meter: Meter): Work<Solution<Move> | Unsolved> {
  const onSale = from.deal.markets.slice(Math.floor(from.steps.length / 2)).join("");
  const tiers = yield* sortIntoTiers(words.within(from.deck + onSale), meter);
  const moves: Move[] = [];
  let state = from;
  while (!game.isOver(state)) {
    const move = yield* bestMove(state, tiers, meter);
    if (!move) return unsolvable(state);
    const next = game.play(state, move, words);
    if (isRefusal(next)) throw new Error(`The solver chose an illegal move: ${next.detail}`);
    moves.push(move);
    state = next;
  }
  return { score: state.score, moves };
}

/** The best finish from any position, with only `words` from here on. */
export const solve: Solver<State, Move> = (from, words, options) =>
  metered((meter) => playOut(from, words, meter), options);

/** The best final score with no swaps, or 0 if the deck makes no round. Takes a few milliseconds. */
export function bestWithoutSwaps(deck: string, words: WordList): number {
  const meter = new Meter();
  const tiers = runToEnd(sortIntoTiers(words.within(deck), meter));
  return ROUNDS * (runToEnd(roundFrom(poolOf(deck), 0, tiers, meter))?.bank ?? 0);
}
