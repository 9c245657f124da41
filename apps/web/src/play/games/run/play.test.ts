import example from "@wordhand/engine/examples/run.json";
import { scoreHand } from "@wordhand/engine/run";
import { expect, test } from "vitest";
import { layWord, shuffle, type, wordsOf } from "../../table/rack.ts";
import { countAt, spoken, tallyOf } from "./count.ts";
import { adviceFor, bank, playOf, scoresOf, screenNameOf, takeJoker, withPlay } from "./play.ts";
import { readDeal, spoilerKey, writeDeal } from "./practice.ts";
import { view } from "./view.ts";

const { deal, moves } = example;
const savedAfter = (count) => ({ game: "run", deal, moves: moves.slice(0, count) });
const after = (count) => playOf(savedAfter(count));
const pointsOf = (scores) => scores.map(({ points }) => points);

test("each hand has its own cards, after its own offer", () => {
  const first = takeJoker(after(0), "watch");
  const second = bank(type(layWord(shuffle(first), "HUMANISED"), "T"));
  expect([after(0), first, second].map(screenNameOf)).toEqual([
    "Joker for hand 1",
    "Hand 1",
    "Joker for hand 2",
  ]);
  expect(second).toEqual(after(2));
  expect(second.letters).toBe(deal.hands[1].cards);
});

test("a first try is past its opening once hand 1 is banked", () => {
  expect([0, 1, 2].map((count) => view.isPastOpening(savedAfter(count)))).toEqual([
    false,
    false,
    true,
  ]);
});

test("a saved table comes back as it was left", () => {
  const play = type(layWord(shuffle(after(1)), "THINK"), "SEA");
  expect(playOf(JSON.parse(JSON.stringify(withPlay(savedAfter(1), play))))).toEqual(play);
});

test.each([
  ["a lost card", ({ hand }) => ({ hand: hand.slice(1) })],
  ["a card twice", ({ hand }) => ({ hand: hand.with(0, 1) })],
  ["a word twice", ({ words }) => ({ words: [...words, ...words] })],
  ["no draft", () => ({ draft: null })],
])("a table that was saved with %s is laid afresh", (_, damage) => {
  const play = layWord(after(1), "THINK");
  const saved = withPlay(savedAfter(1), { ...play, ...damage(play) });
  expect(playOf(saved)).toEqual(after(1));
});

test("the word being spelt shows what it would do to those laid down, but not until it could be played", () => {
  const play = layWord(takeJoker(after(0), "piggy-bank"), "THINK");
  expect(pointsOf(scoresOf(type(play, "SE")).ifPlayed)).toEqual([(10 + 3 * 7) * 5]);
  const { laid, ifPlayed, draft } = scoresOf(type(play, "SEA"));
  expect([pointsOf(laid), pointsOf(ifPlayed), draft.points]).toEqual([
    [155],
    [(10 + 3 * 4) * 5],
    45,
  ]);
});

test("only the first hand explains itself, and a hand with no room left says what to do", () => {
  expect(adviceFor(after(1), 0)).toMatch(/points × its length/);
  expect(adviceFor(after(3), 0)).toBeUndefined();
  const full = ["GAS", "HIS", "HEN"].reduce(layWord, after(3));
  expect(wordsOf(full)).toHaveLength(3);
  expect([adviceFor(full, 99), adviceFor(full, 100)]).toEqual([
    expect.stringMatching(/take one back/),
    undefined,
  ]);
});

test("a count goes card by card, then by length, then through blue, purple and red jokers", () => {
  const [score] = scoreHand(["BOASTED"], ["watch", "choir", "tower", "socks", "anvil"]);
  const totals = [3, 4, 5, 6, 7, 8, 10, 70, 154, 203, 493, 1479];
  expect(tallyOf(score).bonuses.map(({ plus, times }) => plus ?? times)).toEqual([
    7, 84, 49, 290, 986,
  ]);
  const counts = totals.map((_, beat) => countAt(score, beat + 1));
  expect(counts.map(({ total }) => total)).toEqual(totals);
  expect(counts.flatMap(({ firing }) => firing ?? [])).toEqual([
    "choir",
    "anvil",
    "tower",
    "watch",
  ]);
  expect(countAt(score)).toEqual({ ...counts.at(-1), firing: undefined });
  expect(spoken(score)).toBe(
    "BOASTED, Choir +12 points, Anvil +7 points, Tower +10 multiplier, Watch ×3: 1479 points.",
  );
});

const LINK =
  "fjrtkidheuenams50-gitgsasehaoihrn100-alszdehhacsvrio200c-bnqdoeeorrgshnl500-howoewxacsenfpr1000-epxishtenaesrht2000b";

test("a practice link holds the whole deal, in a form that never changes", () => {
  expect(writeDeal(deal)).toBe(LINK);
  expect(readDeal(LINK.toUpperCase())).toEqual(deal);
});

test.each([
  LINK.slice(0, -6),
  LINK.replace("fjr", "fjz"),
  LINK.replace("fjr", "fjx"),
  `${LINK.slice(0, -1)}z`,
  "",
])("a link that is cut or damaged holds no deal: %#", (link) =>
  expect(readDeal(link)).toBeUndefined(),
);

test("a link with the day's cards is a spoiler, whatever their order, jokers and targets", () => {
  const hands = deal.hands
    .toReversed()
    .map(({ cards }) => ({ cards: [...cards].reverse().join("") }));
  expect(spoilerKey({ hands })).toBe(spoilerKey(deal));
});
