import { expect, test } from "vitest";
import {
  daysOfWeek,
  isWeekClosed,
  rankByTotal,
  STANDARD_SCORING,
  scoreWeek,
  weekOf,
  winnersOf,
} from "./leagues.ts";

const WEEK = "2026-12-28";

test("a week runs from Monday to Sunday, also over a year's end", () => {
  expect(daysOfWeek(WEEK).map(weekOf)).toEqual(Array(7).fill(WEEK));
  expect(["2026-12-27", "2027-01-04"].map(weekOf)).toEqual(["2026-12-21", "2027-01-04"]);
});

test("a week closes with its Sunday", () => {
  expect(isWeekClosed(WEEK, Date.parse("2027-01-04T00:59Z"))).toBe(false);
  expect(isWeekClosed(WEEK, Date.parse("2027-01-04T01:00Z"))).toBe(true);
});

const played = [
  ...daysOfWeek(WEEK)
    .slice(0, 6)
    .map((day, i) => ({ day, best: 100 + i, first: 10 - i, attempts: 2 })),
  { day: "2027-01-04", best: 999, first: 999, attempts: 1 },
];

test.each([
  [STANDARD_SCORING, 615, "yyyyyy-"],
  [{ attempt: "first", days: 7 }, 45, "yyyyyy-"],
  [{ attempt: "best", days: 5 }, 515, "nyyyyy-"],
  [{ attempt: "first", days: 5 }, 40, "yyyyyn-"],
])("scoring by %j totals %i", (scoring, total, counted) => {
  const week = scoreWeek(WEEK, played, scoring);
  expect(week.total).toBe(total);
  expect(week.days.map((day) => (day ? (day.counted ? "y" : "n") : "-")).join("")).toBe(counted);
});

test("ties share a rank and a win, and nobody wins an unplayed week", () => {
  const rows = [5, 9, 0, 9].map((total) => ({ total, days: [] }));
  expect(rankByTotal(rows).map(({ rank }) => rank)).toEqual([1, 1, 3, 4]);
  expect(winnersOf(rows)).toEqual([rows[1], rows[3]]);
  expect(winnersOf([rows[2]])).toEqual([]);
});
