import { expect, test } from "vitest";
import { shortfall } from "./preference.ts";
import { bestWithoutSwaps } from "./solver/index.ts";

const deal = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
const listOf = (...words) => ({ has: (word) => words.includes(word), within: () => words });

test.each([
  [449, 1],
  [450, 0],
  [600, 0],
  [610, 10],
])("an everyday score of %i misses the preferred range by %i", (score, miss) => {
  expect(shortfall(deal, score, listOf("FUR", "LIP", "OVA"))).toBe(miss);
});

test("a deal is preferred only if its markets add a tenth", () => {
  const words = listOf("EXPLICIT", "FURS", "OVA");
  expect(bestWithoutSwaps(deal.deck, words)).toBe(474);
  expect(shortfall(deal, 521, words)).toBeGreaterThan(0);
  expect(shortfall(deal, 522, words)).toBe(0);
});
