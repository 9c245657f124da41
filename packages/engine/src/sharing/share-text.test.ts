import { expect, test } from "vitest";
import cardwords from "../../examples/cardwords.json" with { type: "json" };
import decks from "../../examples/decks.json" with { type: "json" };
import { positionAfter } from "../core/replay.ts";
import { GAMES } from "../games/index.ts";
import { shareText } from "./share-text.ts";

const URL = "https://wordhand.test/s/1";

function linesOf({ game, deal, moves }, more = {}) {
  const { score, steps } = positionAfter(GAMES[game], deal, moves);
  const targets = { everyday: 586, perfect: 672 };
  const facts = { day: "2027-01-05", number: 12, attempt: "first try", streak: 11, targets };
  const outline = GAMES[game].outline(steps);
  return shareText({ game, score, outline, url: URL, ...facts, ...more }).split("\n");
}

test("a Daily Challenge is its number, streak, grade and try, a row a round, and the link", () => {
  expect(linesOf(decks)).toEqual([
    "Wordhand No. 12 · 🔥 11",
    "🥈 Silver, 554 points · first try",
    "🟧🟦🟦 158",
    "🟧🟦🟨 201",
    "🟧🟦🟨 201",
    URL,
  ]);
});

test("the six sets of Cardwords share one row, in which a pass is white", () => {
  expect(linesOf(cardwords, { attempt: "attempt 3" })).toEqual([
    "Wordhand Cardwords No. 12 · 🔥 11",
    "Won, 280 points · attempt 3",
    expect.stringMatching(/^(?=.*⬜)[⬜🟦🟩🟨🟧🟪]{6}$/u),
    URL,
  ]);
});

test.each([
  [{ unranked: true }, 0, "Wordhand No. 12 · unranked"],
  [{ crown: true }, 0, "Wordhand No. 12 · 👑 · 🔥 11"],
  [{ streak: 0 }, 0, "Wordhand No. 12"],
  [{ number: undefined }, 0, "Wordhand 5 Jan 2027 · 🔥 11"],
  [{ day: undefined, streak: 0 }, 0, "Wordhand practice"],
  [{ targets: undefined }, 1, "Good start, 554 points · first try"],
  [{ score: 672, attempt: undefined }, 1, "💎 Perfect, 672 points"],
])("with %j, line %i is: %s", (more, line, text) => {
  expect(linesOf(decks, more)[line]).toBe(text);
});

test.each([decks, cardwords])("every line about $game fits a chat bubble", (example) => {
  const lines = linesOf(example, { number: 1234, streak: 365, attempt: "attempt 50", score: 128 });
  expect(Math.max(...lines.map((line) => [...line].length))).toBeLessThanOrEqual(36);
});

test("a run has a square for each hand: won, lost or never reached", () => {
  const hand = (points, target) => ({ points, target, words: [{ length: 5, multiplier: 3 }] });
  const outline = [hand(900, 50), hand(100, 100), hand(199, 200)];
  expect(shareText({ game: "run", score: 1199, outline, url: "link" })).toBe(
    "Wordhand Joker Run practice\n2 of 6 hands, 1,199 points\n🟩🟩🟥⬜⬜⬜\nlink",
  );
});
