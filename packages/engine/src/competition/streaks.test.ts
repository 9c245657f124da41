import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, closeOf, dayAt, startOf } from "../core/days.ts";
import { streaksAfter } from "./streaks.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 1440 * MINUTE_MS;
const SEEDED = { seed: 49, numRuns: 150 };

const arrival = (at) => ({ day: dayAt(at), at });
const at = (...times) => times.map((time) => arrival(Date.parse(`2027-${time}Z`)));

test.each([
  ["adds each day once", at("01-01T09:00", "01-01T20:00", "01-02T09:00"), [1, 1, 2]],
  ["bridges 49 hours, and the missed day adds nothing", at("01-01T09:00", "01-03T10:00"), [1, 2]],
  ["breaks a moment later", at("01-01T09:00", "01-03T10:00:00.001"), [1, 1]],
  ["counts from the last attempt", at("01-01T01:00", "01-01T23:00", "01-03T22:00"), [1, 1, 2]],
  [
    "takes in a day that arrives after the next",
    [...at("01-01T09:00", "01-03T00:10"), { ...at("01-03T00:40")[0], day: "2027-01-02" }],
    [1, 2, 3],
  ],
])("a streak %s", (_, arrivals, expected) => {
  expect(streaksAfter(arrivals)).toEqual(expected);
});

/** The first instant of a date in a zone, found by halving since clocks change at odd times. */
function localStart(format, date) {
  let [early, late] = [-1440, 1440];
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (format.format(startOf(date) + middle * MINUTE_MS) < date) early = middle;
    else late = middle;
  }
  return startOf(date) + late * MINUTE_MS;
}

/** Antarctica's Troll station moves its clocks by two hours, which is one more than the rule allows. */
const ZONES = Intl.supportedValuesOf("timeZone").filter((zone) => zone !== "Antarctica/Troll");
const CHANGING = [
  "America/Los_Angeles",
  "Europe/London",
  "Australia/Lord_Howe",
  "America/Santiago",
];
/** Each begins a few days before some of those zones change their clocks. */
const STARTS = ["2027-03-10", "2027-03-24", "2027-03-31", "2027-09-01", "2027-10-27", "2027-11-03"];

test("whoever plays on every day of their own calendar keeps their streak, in any zone", () => {
  const shareOfDay = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  const property = fc.property(
    fc.oneof(fc.constantFrom(...CHANGING), fc.constantFrom(...ZONES)),
    fc.constantFrom(...STARTS),
    fc.array(shareOfDay, { minLength: 10, maxLength: 10 }),
    (timeZone, first, shares) => {
      const format = new Intl.DateTimeFormat("en-CA", { timeZone });
      const arrivals = shares.map((share, index) => {
        const [from, to] = [0, 1].map((next) => localStart(format, addDays(first, index + next)));
        return arrival(Math.floor(from + share * (to - from - 1)));
      });
      expect(streaksAfter(arrivals).at(-1)).toBe(new Set(arrivals.map(({ day }) => day)).size);
    },
  );
  fc.assert(property, SEEDED);
});

test("a streak is never shorter than the run of completed days in a row that it ends with", () => {
  const attempt = fc.record({ offset: fc.nat(12), late: fc.nat(25 * 60 - 1) });
  const property = fc.property(fc.array(attempt, { minLength: 1, maxLength: 20 }), (attempts) => {
    const arrivals = attempts
      .map(({ offset, late }) => {
        const day = addDays("2027-01-01", offset);
        return { day, at: closeOf(day) - 1 - late * MINUTE_MS };
      })
      .sort((a, b) => a.at - b.at);
    const starts = new Set(arrivals.map(({ day }) => startOf(day)));
    let inARow = 0;
    while (starts.has(Math.max(...starts) - inARow * DAY_MS)) inARow++;
    expect(streaksAfter(arrivals).at(-1)).toBeGreaterThanOrEqual(inARow);
  });
  fc.assert(property, SEEDED);
});
