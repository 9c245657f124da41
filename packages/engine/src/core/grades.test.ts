import { expect, test } from "vitest";
import { RULES } from "../games/rules.ts";
import { gradeOf, nextStep, rungsOf, verdictOf } from "./grades.ts";

const written = (game, targets) =>
  rungsOf(RULES[game], targets)
    .map(({ grade, score }) => `${grade} ${score}`)
    .join(", ");

test.each([
  [
    "decks",
    485,
    600,
    "Good start 0, Solid 97, Good 170, Great 267, Bronze 340, Silver 413, Gold 485, Perfect 600",
  ],
  [
    "decks",
    500,
    null,
    "Good start 0, Solid 100, Good 175, Great 275, Bronze 350, Silver 425, Gold 500",
  ],
  ["decks", null, null, "Good start 0"],
  ["cardwords", 476, 584, "Good start 0, Win 200, Bronze 334, Silver 405, Gold 476, Perfect 584"],
  ["cardwords", 220, 260, "Good start 0, Win 200, Bronze 200, Silver 200, Gold 220, Perfect 260"],
  ["cardwords", null, null, "Good start 0, Win 200"],
])("the ladder of %s with targets %s and %s is: %s", (game, everyday, perfect, ladder) => {
  expect(written(game, { everyday, perfect })).toBe(ladder);
});

test.each([
  ["decks", 0, "Good start", "97 more for Solid"],
  ["decks", 169, "Solid", "1 more for Good"],
  ["decks", 170, "Good", "97 more for Great"],
  ["decks", 484, "Silver", "1 more for Gold"],
  ["decks", 485, "Gold", "115 more for Perfect"],
  ["decks", 600, "Perfect", undefined],
  ["cardwords", 199, "Good start", "1 more to win"],
  ["cardwords", 300, "Win", "40 more for Bronze"],
])("in %s, %i is graded %s, with %s", (game, score, grade, step) => {
  const rungs = rungsOf(RULES[game], { everyday: 485, perfect: 600 });
  expect([gradeOf(rungs, score), nextStep(rungs, score)]).toEqual([grade, step]);
});

test.each([
  ["decks", 79, 400, "Good start"],
  ["decks", 80, 400, "Solid"],
  ["decks", 139, 400, "Solid"],
  ["decks", 140, 400, "Good"],
  ["cardwords", 196, 200, "Good start"],
  ["cardwords", 200, null, "Won"],
  ["cardwords", 200, 200, "Gold"],
  ["cardwords", 279, 400, "Won"],
  ["cardwords", 280, 400, "Bronze"],
  ["cardwords", 339, 400, "Bronze"],
  ["cardwords", 340, 400, "Silver"],
  ["cardwords", 640, 400, "Gold"],
])(
  "a game of %s that ends on %i, where Gold is %s, is announced as %s",
  (game, score, everyday, said) => {
    expect(verdictOf(RULES[game], score, { everyday, perfect: null })).toBe(said);
  },
);
