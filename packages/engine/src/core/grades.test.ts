import { expect, test } from "vitest";
import { RULES } from "../games/rules.ts";
import { gradeOf, nearness, nextStep, rungsOf, verdictOf } from "./grades.ts";

const written = (game, targets) =>
  rungsOf(RULES[game], targets)
    .map(({ grade, score }) => `${grade} ${score}`)
    .join(", ");

test.each([
  ["decks", 485, 600, "Good 170, Great 267, Bronze 340, Silver 413, Gold 485, Perfect 600"],
  ["decks", 500, null, "Good 175, Great 275, Bronze 350, Silver 425, Gold 500"],
  ["decks", null, null, ""],
  ["cardwords", 476, 584, "Win 200, Bronze 334, Silver 405, Gold 476, Perfect 584"],
  ["cardwords", 220, 260, "Win 200, Bronze 200, Silver 200, Gold 220, Perfect 260"],
  ["cardwords", null, null, "Win 200"],
])("the rungs of %s with targets %s and %s is: %s", (game, everyday, perfect, rungs) => {
  expect(written(game, { everyday, perfect })).toBe(rungs);
});

test.each([
  ["decks", 0, undefined, "170 more for Good"],
  ["decks", 169, undefined, "1 more for Good"],
  ["decks", 170, "Good", "97 more for Great"],
  ["decks", 484, "Silver", "1 more for Gold"],
  ["decks", 485, "Gold", "115 more for Perfect"],
  ["decks", 600, "Perfect", undefined],
  ["cardwords", 199, undefined, "1 more to win"],
  ["cardwords", 300, "Win", "40 more for Bronze"],
])("in %s, %i is graded %s, with %s", (game, score, grade, step) => {
  const rungs = rungsOf(RULES[game], { everyday: 485, perfect: 600 });
  expect([gradeOf(rungs, score), nextStep(rungs, score)]).toEqual([grade, step]);
});

test.each([
  ["decks", 139, 400, undefined],
  ["decks", 140, 400, "Good"],
  ["cardwords", 196, 200, "Lost by 4"],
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

test.each([
  [460, 500, 600, "40 short of Gold"],
  [500, 500, 600, "Exactly Gold"],
  [523, 500, null, "23 past Gold"],
  [600, 500, 600, "A perfect game"],
  [600, 600, 600, "A perfect game"],
  [300, null, 600, null],
])("%i against %s and %s is %j", (score, everyday, perfect, phrase) => {
  expect(nearness(score, { everyday, perfect })).toBe(phrase);
});
