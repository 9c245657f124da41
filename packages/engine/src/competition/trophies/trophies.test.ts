import { expect, test } from "vitest";
import { scoreWord } from "../../decks/index.ts";
import { addDays } from "../../index.ts";
import {
  award,
  awardMilestones,
  EMPTY_CABINET,
  measureAgainstPerfect,
  measureGame,
  mergeCabinets,
  progressTo,
  TROPHY_IDS,
} from "./index.ts";

const earning = (offset) => ({
  day: addDays("2090-12-20", offset),
  attempt: `attempt ${offset}`,
  at: offset * 86_400_000,
});
const after = (measures) => award(EMPTY_CABINET, measures, earning(0));

function round(text) {
  const words = text.split(" ").map(scoreWord);
  return { type: "round", words, points: words.reduce((sum, word) => sum + word.points, 0) };
}
const game = (steps, score = 0) => after(measureGame({ score, steps }));
const words = (text) => game([text, text, text].map(round));
const rounds = (...points) => game(points.map((each) => ({ ...round("CAT"), points: each })));
const score = (points) => game(["CAT", "CAT", "CAT"].map(round), points);
const days = (...offsets) => awardMilestones(EMPTY_CABINET, offsets.map(earning));
const every = (gap, count) => Array.from({ length: count }, (_, index) => index * gap);
/** As many days as the streak needs, with two missed before the last. */
const broken = (count) => days(...every(1, count - 1), count + 1);

const CASES = {
  "first-hand": [days(0), days()],
  placed: [days(...every(2, 5)), days(...every(1, 4))],
  regular: [days(...every(2, 30)), days(...every(1, 29))],
  centurion: [days(...every(2, 100)), days(...every(1, 99))],
  "hat-trick": [days(...every(1, 3)), broken(3)],
  "full-week": [days(...every(1, 7)), broken(7)],
  unbroken: [days(...every(1, 30)), broken(30)],
  "warming-up": [score(300), score(299)],
  "in-form": [score(400), score(399)],
  "high-roller": [score(500), score(499)],
  "bank-breaker": [score(600), score(599)],
  "near-perfect": [
    after(measureAgainstPerfect(900, 1000)),
    after(measureAgainstPerfect(899, 1000)),
  ],
  "full-stretch": [words("OBJECTIVE FUR PIX"), words("EXPLICIT FURS OVA")],
  mirror: [words("EYE CAT DOG"), words("EYES CAT DOG")],
  "hall-of-mirrors": [words("LEVEL CAT DOG"), words("NOON CATCH DOG")],
  "double-rare": [words("QUIZ CAT DOG"), words("FIZZ JAM FOX")],
  stacked: [words("EXPLICIT CAT DOG"), words("LEVEL QUIZ AREA")],
  "heavy-hitter": [words("OBJECTIVE FUR PIX"), words("EXPLICIT FURS OVA")],
  "clean-sweep": [words("EXPLICIT FURS OVA"), words("EXPLICIT FUR OVA")],
  "double-century": [rounds(10, 200, 10), rounds(199, 199, 199)],
  "triple-boost": [words("EYE FOX AREA"), words("EXPLICIT FOX CAT")],
  crescendo: [rounds(100, 125, 150), rounds(100, 200, 224)],
};

test("there are 22 trophies, and each has its cases", () => {
  expect(TROPHY_IDS).toHaveLength(22);
  expect(Object.keys(CASES)).toEqual(TROPHY_IDS);
});

test.each(TROPHY_IDS)("%s is earned at its goal, and not by a near miss", (id) => {
  const [earned, missed] = CASES[id];
  expect(earned.won).toHaveProperty(id);
  expect(missed.won).not.toHaveProperty(id);
  expect(progressTo(id, missed)).toBeLessThan(progressTo(id, earned));
});

test("a trophy stays with the attempt that first won it, and progress never falls", () => {
  const later = award(EMPTY_CABINET, { score: 420 }, earning(5));
  for (const both of [mergeCabinets(later, score(310)), mergeCabinets(score(310), later)]) {
    expect(both.won).toEqual({ "warming-up": earning(0), "in-form": earning(5) });
    expect(progressTo("high-roller", both)).toBe(420);
  }
});
