import { expect, test } from "vitest";
import { nearness } from "./targets.ts";

test.each([
  [460, 500, 600, "92% of the everyday best"],
  [499, 500, 600, "99% of the everyday best"],
  [500, 500, 600, "Matched the everyday best"],
  [599, 500, 600, "Beat the everyday best by 99, 99% of perfect"],
  [523, 500, null, "Beat the everyday best by 23"],
  [600, 500, 600, "A perfect game"],
  [600, 600, 600, "A perfect game"],
  [300, null, 600, "50% of perfect"],
  [300, null, null, null],
])("%i against %s and %s is %j", (score, everyday, perfect, phrase) => {
  expect(nearness(score, { everyday, perfect })).toBe(phrase);
});
