import { expect, test } from "vitest";
import { DEAL, lessonAt } from "./lessons.ts";
import { type } from "./moves.ts";
import { letterId, playAfter } from "./play.ts";

const pass = { type: "pass" };
const withExtra = { type: "word", word: "CARS", cards: ["3S", "AH", "5C", "6C"] };

test.each([
  ["spells another word", type(playAfter(DEAL, []), "CO"), "Or delete letters to go back to CARD."],
  ["passes", playAfter(DEAL, [pass]), "Spell MILK."],
  ["has spent the extra that a lesson needs", playAfter(DEAL, [withExtra, pass]), "any word"],
])("the coach follows a player who %s", (_, play, text) => {
  expect(lessonAt(play).text).toContain(text);
});

test("the coach points at the extra that a typed word lacks", () => {
  const { text, pointAt } = lessonAt(type(playAfter(DEAL, [pass, pass]), "PICTURES"));
  expect(text).toContain("Only an extra has the S.");
  expect(pointAt).toEqual([letterId("6C", "S")]);
});
