import { expect, test } from "vitest";
import { gradeTally, totalsOf } from "./totals.ts";

const days = [6, 5, 2].map((won) => ({ score: 50 * won, won }));

test.each([
  ["decks", { Crowns: 2 }],
  ["run", { "Runs won": 1 }],
  ["cardwords", {}],
])("the totals of %s end in %j", (game, own) => {
  const totals = Object.fromEntries(
    totalsOf(game, { days, crowns: 2, streak: 1, longestStreak: 2 }),
  );
  expect(totals).toEqual({ Days: 3, Streak: 1, Longest: 2, Best: 300, ...own });
});

test("ranked days are tallied by grade, the highest first", () => {
  const targets = { everyday: 500, perfect: 600 };
  const month = [57, 100, 500, 174].map((score) => ({ score, ranked: true, targets }));
  const others = [554, null].map((score) => ({ score, ranked: false, targets }));
  expect(gradeTally("decks", [...month, ...others])).toEqual([
    { grade: "Gold", days: 1 },
    { grade: "Solid", days: 2 },
    { grade: "Good start", days: 1 },
  ]);
});
