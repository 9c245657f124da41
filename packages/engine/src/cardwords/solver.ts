/**
 * The perfect game. One set bears on the next only through the extras that it spends, so it is
 * enough to keep, set by set, the best game for each choice of extras left: sixteen at most.
 * Moves are played through the rules, and the score is theirs.
 */
import { isRefusal, type WordList } from "../core/game.ts";
import { type Meter, metered, type Solution, type Solver, type Work } from "../core/search.ts";
import type { Card } from "./cards.ts";
import { game } from "./game.ts";
import { type Play, playsFrom } from "./plays.ts";
import { scoreCards } from "./score.ts";
import { bestCards } from "./spell.ts";
import type { Move, State, WordMove } from "./state.ts";

/** The cost in steps of trying one handful of cards, with its share of listing the words. */
const STEPS_PER_HANDFUL = 40;

interface GameSoFar {
  readonly state: State;
  readonly moves: readonly Move[];
}

/** The highest-scoring item under each key; of equals, the first. */
function bestOfEach<T>(items: T[], keyOf: (item: T) => string, scoreOf: (item: T) => number): T[] {
  const best = new Map<string, T>();
  for (const item of items) {
    const rival = best.get(keyOf(item));
    if (!rival || scoreOf(item) > scoreOf(rival)) best.set(keyOf(item), item);
  }
  return [...best.values()];
}

function moveFor({ word, cards }: Play): WordMove {
  return { type: "word", word, cards: bestCards(word, cards).flatMap((card) => card ?? []) };
}

/** A set's best word for each choice of extras to spend, and a pass. */
function movesFor(set: readonly Card[], extras: readonly Card[], words: WordList): Move[] {
  const best = bestOfEach(
    playsFrom([...set, ...extras], words),
    ({ cards }) => extras.filter((card) => cards.includes(card)).join(),
    ({ cards }) => scoreCards(cards).points,
  );
  return [...best.map(moveFor), { type: "pass" }];
}

function* playOut(from: State, words: WordList, meter: Meter): Work<Solution<Move>> {
  const sets = from.deal.sets.slice(from.steps.length);
  let games: GameSoFar[] = [{ state: from, moves: [] }];
  for (const [index, set] of sets.entries()) {
    const choices = movesFor(set, from.extras, words);
    const longer = games.flatMap(({ state, moves }) =>
      choices.flatMap((move) => {
        // The rules refuse a word whose extra this game has spent.
        const next = game.play(state, move, words);
        return isRefusal(next) ? [] : { state: next, moves: [...moves, move] };
      }),
    );
    games = bestOfEach(
      longer,
      ({ state }) => state.extras.join(),
      ({ state }) => state.score,
    );
    meter.reach((index + 1) / sets.length);
    if (meter.spend(STEPS_PER_HANDFUL * 2 ** (set.length + from.extras.length))) yield;
  }
  const best = games.reduce((a, b) => (b.state.score > a.state.score ? b : a));
  return { score: best.state.score, moves: best.moves };
}

/** The best finish from any position, with only `words` from here on. Passing always finishes. */
export const solve: Solver<State, Move> = (from, words, options) =>
  metered((meter) => playOut(from, words, meter), options);
