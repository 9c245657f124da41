import { expect, test } from "vitest";
import example from "../../examples/decks.json" with { type: "json" };
import { positionAfter } from "../core/replay.ts";
import { game } from "./game.ts";

const { steps } = positionAfter(game, example.deal, example.moves);

test("the working gives each move, and how each word and swap came to its points", () => {
  const texts = game
    .working(steps)
    .map((move) => [move, ...move.lines].map(({ label, points }) => `${label} = ${points}`));
  expect(texts.slice(0, 4)).toEqual([
    [
      "Round 1 = 158",
      "EXPLICIT: (16 + 20 length) × 2 vowels × 2 rare = 144",
      "FURS = 8",
      "OVA = 6",
    ],
    ["Market 1 = -6", "Swapped S for J = 0", "Swapped A for E = -2", "Swapped L for B = -4"],
    [
      "Round 2 = 201",
      "OBJECTIVE: (19 + 25 length) × 2 vowels × 2 rare = 176",
      "FUR = 7",
      "PIX: 9 × 2 rare = 18",
    ],
    ["Market 2: no swaps = 0"],
  ]);
});

test("masking hides a listed word in every round, and changes no score or outline", () => {
  const masked = game.mask(steps, new Set(["FUR"]));
  expect(game.words(masked)).toEqual([
    ["EXPLICIT", "FURS", "OVA"],
    ["OBJECTIVE", "F••", "PIX"],
    ["OBJECTIVE", "F••", "PIX"],
  ]);
  expect(JSON.stringify(masked).replaceAll("F••", "FUR")).toBe(JSON.stringify(steps));
  expect(game.outline(masked)).toEqual(game.outline(steps));
});

test("details give each word's points and each swap as data", () => {
  const [round, market] = game.details(steps);
  expect(round.words[2]).toEqual({ word: "OVA", points: 6, cards: ["O", "V", "A"], extras: [] });
  expect(market).toMatchObject({ type: "swaps", swaps: example.moves[1].swaps });
});
