import { expect, test } from "vitest";
import { metered, runToEnd } from "./search.ts";

const solution = { score: 7, moves: [] };

/** Work that takes a million steps, a thousand at a time. */
function* million(meter) {
  for (let done = 1; done <= 1000; done++) {
    if (meter.spend(1000)) yield;
  }
  return solution;
}

test("a budget may be spent to the last step, and no further", () => {
  expect(runToEnd(metered(million, { budget: 1_000_000 }))).toBe(solution);
  expect(runToEnd(metered(million, { budget: 999_999 }))).toEqual({
    code: "too-hard",
    detail: "This deal is too hard: no game was proven best within 999999 steps.",
  });
});

test("work over its budget stops at the next pause", () => {
  expect([...metered(million, { budget: 0 })]).toEqual([]);
  expect([...metered(million, { budget: Infinity })].at(-1).steps).toBe(1_000_000);
});

test.each([-1, Number.NaN])("a budget of %d is an error", (budget) => {
  expect(() => runToEnd(metered(million, { budget }))).toThrow("A budget is 0 or more steps");
});
