import { expect, test } from "vitest";
import { addDays, dayAt, isClosed, streakAt } from "./days.ts";

test.each([
  ["2026-12-31", 1, "2027-01-01"],
  ["2028-02-28", 1, "2028-02-29"],
  ["2027-03-01", -1, "2027-02-28"],
])("%s plus %i days is %s", (day, days, expected) => {
  expect(addDays(day, days)).toBe(expected);
});

test("a day runs from 00:00 UTC and closes at 01:00 on the next", () => {
  expect(dayAt(Date.parse("2026-12-26T13:59:59+14:00"))).toBe("2026-12-25");
  expect(isClosed("2026-12-25", Date.parse("2026-12-26T00:59:59.999Z"))).toBe(false);
  expect(isClosed("2026-12-25", Date.parse("2026-12-26T01:00:00Z"))).toBe(true);
});

test.each([
  ["is 0 before any play", "2027-01-02T12:00Z", [], 0],
  ["crosses the year's end", "2027-01-01T12:00Z", ["2027-01-01", "2026-12-31", "2026-12-30"], 3],
  ["crosses a leap day", "2028-03-01T12:00Z", ["2028-03-01", "2028-02-29", "2028-02-28"], 3],
  ["stops at a gap", "2027-01-05T12:00Z", ["2027-01-05", "2027-01-03", "2027-01-02"], 1],
  ["stands while today is unplayed", "2027-01-03T23:00Z", ["2027-01-02", "2027-01-01"], 2],
  ["stands until a missed day closes", "2027-01-04T00:59Z", ["2027-01-02", "2027-01-01"], 2],
  ["ends when a missed day closes", "2027-01-04T01:00Z", ["2027-01-02", "2027-01-01"], 0],
  [
    "is not cut by an early game",
    "2027-01-04T00:30Z",
    ["2027-01-04", "2027-01-02", "2027-01-01"],
    2,
  ],
])("a streak %s", (_, now, days, expected) => {
  expect(streakAt(Date.parse(now), days)).toBe(expected);
});
