import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BOARD_SIZE, entriesWith, mergeParts, placeOn } from "./board.ts";

const scorer = (id, score) => ({ player: { id, name: id }, score });
const boardOf = (scorers) =>
  mergeParts(scorers.map((one) => ({ histogram: [[one.score, 1]], top: [one] })));
const scorersOf = (scores) => scores.map((score, i) => scorer(`p${i}`, score));

test("ties share a rank, and the next rank is skipped", () => {
  const { entries, players } = boardOf(scorersOf([300, 500, 300, 200]));
  expect(entries.map((entry) => entry.rank)).toEqual([1, 2, 2, 4]);
  expect(players).toBe(4);
});

test("a player below the top hundred is ranked from the histogram, and listed last", () => {
  const board = boardOf(scorersOf(Array.from({ length: 150 }, (_, i) => i)));
  expect(board.entries).toHaveLength(BOARD_SIZE);
  expect(placeOn(board, { id: "p9", best: 9 })).toEqual({ rank: 141, players: 150 });
  expect(placeOn(board, { id: "x", best: 9, fresh: true })).toEqual({ rank: 141, players: 151 });
  expect(entriesWith(board, scorer("p9", 9)).at(-1)).toEqual({ rank: 141, ...scorer("p9", 9) });
});

test("a new best added to an old board looks as the next board will", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(6)), fc.nat(12), fc.nat(4), (scores, index, gain) => {
      const own = scorer(`p${index}`, (scores[index] ?? 0) + gain);
      const old = boardOf(scorersOf(scores));
      const next = boardOf([...scorersOf(scores).filter((_, i) => i !== index), own]);
      const { rank } = next.entries.find((entry) => entry.player.id === own.player.id);
      expect(entriesWith(old, own)).toEqual(next.entries);
      expect(placeOn(old, { id: own.player.id, best: own.score })).toEqual({
        rank,
        players: next.players,
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});
