import * as fc from "fast-check";
import { expect, test } from "vitest";
import { packWords } from "./lexicon.ts";
import { spliced, splicesBetween } from "./splices.ts";

const word = fc.string({ unit: fc.constantFrom(..."ABZ"), minLength: 1, maxLength: 4 });
const list = fc.array(word, { maxLength: 40, size: "max" });

test("splices turn one packed list into exactly another", async () => {
  await fc.assert(
    fc.property(list, list, (before, after) => {
      expect(spliced(packWords(before), splicesBetween(before, after))).toBe(packWords(after));
    }),
    { seed: 3, numRuns: 400 },
  );
});

test("a new word costs only its own entry and the next", () => {
  expect(splicesBetween(["ANT", "COT", "DOG"], ["ANT", "CAT", "COT", "DOG"])).toBe(
    "4-0+0CAT 0-4+1OT ",
  );
});
