import { Lexicon, packWords } from "@wordhand/dictionary";
import { expect, test } from "vitest";
import { take } from "../../core/letters.ts";
import { seededRandom, shuffled } from "../../core/random.ts";
import { runToEnd } from "../../core/search.ts";
import { game } from "../game.ts";
import { costOfSwaps } from "../market.ts";
import { scoreWord } from "../score.ts";
import { marketOf } from "../state.ts";
import { solve } from "./solve.ts";

const ALPHABET = [..."AEBTZ"];
const COSTS = Array.from({ length: 13 }, (_, swaps) => costOfSwaps(swaps));
const tally = (cards) => ALPHABET.map((letter) => cards.split(letter).length - 1);

/** Every way to share out some cards among some letters. */
function tallies(cards, letters) {
  if (letters === 1) return [[cards]];
  return Array.from({ length: cards + 1 }, (_, n) =>
    tallies(cards - n, letters - 1).map((rest) => [n, ...rest]),
  ).flat();
}
const DECKS = tallies(15, ALPHABET.length);

/** The price of turning one deck into another, or Infinity if the market lacks a card. */
function priceOf(before, after, market) {
  let swaps = 0;
  for (let i = 0; i < after.length; i++) {
    if (after[i] > before[i] + market[i]) return Infinity;
    swaps += Math.max(0, after[i] - before[i]);
  }
  return COSTS[swaps];
}

/** Tries every three words on every deck that the markets could leave, with no bound or shortcut. */
function bruteForce(from, list, { overdraft = 0 } = {}) {
  const words = list.filter((word) => word.length >= 3);
  const rounds = words
    .flatMap((a, i) => words.slice(0, i).flatMap((b, j) => words.slice(0, j).map((c) => [a, b, c])))
    .map((round) => ({
      cards: tally(round.join("")),
      points: round.reduce((sum, word) => sum + scoreWord(word).points, 0),
    }))
    .sort((a, b) => b.points - a.points);
  const bestPoints = (deck) =>
    rounds.find(({ cards }) => cards.every((n, i) => n <= deck[i]))?.points ?? -Infinity;

  let lines = [{ deck: tally(from.deck), bank: from.score }];
  for (let move = from.steps.length; move < game.live.moves; move++) {
    if (move % 2 === 0) {
      lines = lines.map(({ deck, bank }) => ({ deck, bank: bank + bestPoints(deck) }));
    } else {
      const market = tally(from.deal.markets[(move - 1) / 2]);
      lines = DECKS.map((deck) => {
        let bank = -Infinity;
        for (const line of lines)
          bank = Math.max(bank, line.bank - priceOf(line.deck, deck, market));
        return { deck, bank };
      });
    }
    lines = lines.filter(({ bank }) => bank + overdraft >= 0);
  }
  return Math.max(...lines.map(({ bank }) => bank));
}

/** A few made-up words, with anagrams and palindromes among them, and a position to use them in. */
function smallGame(seed) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  // Each handful leans to its own letters, so that the markets have something new to offer.
  const draw = (size) => {
    const letters = shuffled(ALPHABET, random);
    return Array.from({ length: size }, () => letters[below(2 + below(4))]).join("");
  };
  const longest = 4 + below(6);
  const stems = Array.from({ length: 3 + below(7) }, () => draw(3 + below(longest - 2)));
  const anagrams = stems.slice(0, 3).map((word) => shuffled([...word], random).join(""));
  const list = [...new Set([...stems, ...anagrams, draw(2), draw(3)])];

  let from = game.start({ deck: draw(15), markets: [draw(12), draw(12)] });
  for (const move of Array([0, 1, 1, 1, 2, 3, 4][seed % 7]).keys()) {
    if (move % 2 === 0) {
      // Earlier rounds used other words, and often scored so little that the bank binds.
      const points = below(1 + below(100));
      from = { ...from, score: from.score + points, steps: [...from.steps, { points }] };
    } else {
      const swaps = [{ out: from.deck[0], in: marketOf(from)[0] }];
      from = game.play(from, { type: "market", swaps });
    }
  }
  return { from, list };
}

test("the solver equals brute force from every stage of a game", { timeout: 120_000 }, () => {
  const seen = { solved: 0, unsolvable: 0, bankBinds: 0, boughtIdle: 0 };
  for (let seed = 0; seed < 700; seed++) {
    const { from, list } = smallGame(seed);
    const words = new Lexicon(packWords(list));
    const best = bruteForce(from, list);
    const outcome = runToEnd(solve(from, words));
    if (best === -Infinity) {
      expect(outcome.code, `seed ${seed}`).toBe("unsolvable");
      seen.unsolvable++;
      continue;
    }
    const end = outcome.moves.reduce((state, move) => game.play(state, move, words), from);
    expect([outcome.score, end.score, end.steps.length], `seed ${seed}`).toEqual([best, best, 5]);

    seen.solved++;
    if (seen.bankBinds < 10 && bruteForce(from, list, { overdraft: 999 }) > best) seen.bankBinds++;
    if (from.steps.length > 1) continue;
    const [market, round] = outcome.moves.slice(-4);
    const bought = market.swaps.map((swap) => swap.in).join("");
    if (take(round.words.join(""), bought).lacking) seen.boughtIdle++;
  }
  for (const [kind, times] of Object.entries(seen)) expect(times, kind).toBeGreaterThanOrEqual(10);
});
