import { expect, test } from "vitest";
import { rivalryOf } from "./rivalry.ts";

const ranked = (score) => ({ score, status: "ranked" });

test.each([
  [[ranked(94), ranked(78)], 94, "Your best", "You won by 11 points"],
  [[ranked(82)], 82, "You", "1 point behind"],
  [[{ score: 99, status: "refused" }, ranked(83)], 83, "You", "A tie"],
])("a friend's 83 is compared with the best of %j", (attempts, score, label, verdict) => {
  expect(rivalryOf(attempts, 83)).toEqual({ best: ranked(score), label, verdict });
});

test("a player who has not played has no comparison", () => {
  expect(rivalryOf([], 83)).toBeUndefined();
});
