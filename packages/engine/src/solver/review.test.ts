import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import { runToEnd } from "../core/search.ts";
import { game } from "../decks/index.ts";
import { review } from "./review.ts";

const deal = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
const lists = { words: lexicon("en-GB-1", "everyday"), masked: { has: () => false } };
const played = (log) => ({ game: "decks", deal, moves: game.unpack(log) });
const POOR = played("FUR LIP SAT//FUR LIP SAT//FUR LIP SAT");

test("no move gains with hindsight, and the last line is the game as played", () => {
  const lines = runToEnd(review(POOR, lists));
  const scores = lines.map((line) => line.score);
  expect(scores).toHaveLength(6);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect(scores[5]).toBe(48);
  expect(scores[0] - scores[1]).toBe(lines[0].steps[0].points - 16);
  expect(lines[3].steps.slice(0, 3)).toEqual(lines[5].steps.slice(0, 3));
});

test("progress only rises", () => {
  const shares = [...review(POOR, lists)];
  expect(shares.length).toBeGreaterThan(1);
  expect([0, ...shares, 1]).toEqual([0, ...shares, 1].toSorted((a, b) => a - b));
});

test("a masked word in a better line stays masked", () => {
  const [best] = runToEnd(
    review(POOR, { ...lists, masked: { has: (word) => word === "EXPLICIT" } }),
  );
  expect(game.words(best.steps)[0]).toContain("E•••••••");
});
