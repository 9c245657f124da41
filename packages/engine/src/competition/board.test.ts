import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BOARD_SIZE, listingOf, mergeParts, playersIn } from "./board.ts";
import { readScope, scopeName } from "./board-scope.ts";
import { placeOn, viewBoard, withViewer } from "./board-view.ts";

const scorer = (id, score) => ({ player: { id, name: id }, score });
const merged = (scorers) =>
  mergeParts(scorers.map((one) => ({ histogram: [[one.score, 1]], top: [one] })));
const scorersOf = (scores) => scores.map((score, i) => scorer(`p${i}`, score));
const upTo = (count) => merged(scorersOf(Array.from({ length: count }, (_, i) => i)));
const viewerWith = (...rows) => ({ ids: rows.map(({ player }) => player.id), rows });
const NOBODY = viewerWith();
const written = ({ lines }) =>
  lines.map(({ rank, named }) => `${rank} ${named.map((one) => one.is ?? one.player.id)}`);

test("ties share a rank, and the next rank is skipped", () => {
  const { entries, players } = listingOf(merged(scorersOf([300, 500, 300, 200])));
  expect(entries.map((entry) => entry.rank)).toEqual([1, 2, 2, 4]);
  expect(players).toBe(4);
});

test("a player below the top hundred is ranked from the histogram, and counted once", () => {
  const board = upTo(150);
  expect(listingOf(board).entries).toHaveLength(BOARD_SIZE);
  expect(placeOn(board, { id: "p9", best: 9 })).toEqual({ rank: 141, players: 150 });
  expect(placeOn(board, { id: "p9", best: 200 })).toEqual({ rank: 1, players: 150 });
  expect(placeOn(board, { id: "x", best: 9, fresh: true })).toEqual({ rank: 141, players: 151 });
});

test("a new best added to an old board looks as the next board will", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(6)), fc.nat(12), fc.nat(4), (scores, index, gain) => {
      const own = scorer(`p${index}`, (scores[index] ?? 0) + gain);
      const next = merged([...scorersOf(scores).filter((_, i) => i !== index), own]);
      expect(withViewer(merged(scorersOf(scores)), viewerWith(own))).toEqual(next);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the viewer and their friends have a line however far down, and are named first", () => {
  const view = viewBoard(upTo(150), viewerWith(scorer("p9", 9)), [scorer("p3", 3)]);
  expect(written(view).slice(49)).toEqual(["50 p100", "141 you", "147 friend"]);
  expect(view.place).toEqual({ score: 9, rank: 141, players: 150, tied: 0, beaten: 9 });
  const tied = scorersOf([7, 7, 7, 7, 7]);
  expect(written(viewBoard(merged(tied), viewerWith(tied[4]), [tied[3]]))).toEqual([
    "1 you,friend,p0",
  ]);
});

test("a merged guest is the viewer: once on a closed board, and replaced on an open one", () => {
  const board = merged([scorer("guest", 50), scorer("other", 70)]);
  for (const row of [scorer("guest", 50), scorer("account", 50)]) {
    const view = viewBoard(board, { ids: ["account", "guest"], rows: [row] }, []);
    expect([view.players, ...written(view)]).toEqual([2, "1 other", "2 you"]);
  }
});

test("a board has a chart from twenty players, of at most twenty bars however high the scores", () => {
  expect(viewBoard(upTo(19), NOBODY, []).chart).toBeNull();
  expect(viewBoard(upTo(20), NOBODY, []).chart).toEqual({ width: 10, counts: [10, 10] });
  const high = merged(scorersOf(Array.from({ length: 30 }, (_, i) => i * 1500)));
  expect(viewBoard(high, NOBODY, []).chart).toMatchObject({ width: 2500, counts: { length: 18 } });
});

test("a board of 30,000 different scores is small to send, and still counts everyone", () => {
  const board = upTo(30_000);
  const listing = listingOf(board);
  expect(JSON.stringify(listing).length).toBeLessThan(15_000);
  expect([listing.players, playersIn(listing.histogram)]).toEqual([30_000, 30_000]);
  expect(JSON.stringify(viewBoard(board, NOBODY, [])).length).toBeLessThan(6000);
});

test("a scope is read from its name, and nothing else is one", () => {
  for (const name of ["first-tries", "week", "friends", "divisions/pro", "leagues/1001Ab"]) {
    expect(scopeName(readScope(name))).toBe(name);
  }
  for (const name of ["", "divisions/top", "leagues/", "leagues/a/b", "friends/x"]) {
    expect(readScope(name)).toBeUndefined();
  }
});
