import { expect, test } from "vitest";
import { lossOf } from "./loss.ts";

const UNBEATEN =
  "You were 28 short, but no everyday play does better. That hand needed other jokers.";
const BEST = "You were 28 short. With these jokers, the best everyday play scores";

test.each([
  [undefined, "You were 28 short."],
  [900, UNBEATEN],
  [972, UNBEATEN],
  [999, `${BEST} 999: that hand needed other jokers.`],
  [1000, `${BEST} 1,000.`],
])("a hand lost with 972 of 1,000, where everyday words make %s", (best, text) => {
  expect(lossOf({ points: 972, target: 1000 }, best)).toBe(text);
});
