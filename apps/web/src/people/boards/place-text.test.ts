import { placeAmong } from "@wordhand/engine";
import { expect, test } from "vitest";
import { standingLine } from "../stats/standing-text.ts";
import { placeDetail, placeText } from "./place-text.ts";

test.each([
  [0, 0, 0, "1st of 1", "The only score so far"],
  [0, 0, 1, "1st of 2", "Ahead of everyone"],
  [1, 0, 0, "2nd of 2", undefined],
  [2, 1, 8, "Joint 3rd of 12", "Level with 1 other"],
  [1, 0, 999, "2nd of 1,001", "Ahead of 99% of players"],
  [110, 0, 0, "111th of 111", undefined],
])("with %i above, %i level and %i below, a place is %s", (above, level, below, text, detail) => {
  const histogram = [
    [3, above],
    [2, level + 1],
    [1, below],
  ];
  const place = placeAmong(histogram, 2);
  expect([placeText(place), placeDetail(place, false)]).toEqual([text, detail]);
});

test("a standing is a place while the pool is small, and a share once it is not", () => {
  const standing = { division: "explorer", percentile: 25 };
  expect(standingLine({ ...standing, rank: 2, pool: 2 })).toBe("2nd of 2");
  expect(standingLine({ ...standing, rank: 30, pool: 40 })).toBe("Ahead of 2 in 10 players");
});
