import { expect, test } from "vitest";
import { addDays, dayAt, isClosed } from "./days.ts";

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
