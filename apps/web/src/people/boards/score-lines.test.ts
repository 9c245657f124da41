import { mergeHistograms, mergeParts } from "@wordhand/engine";
import { expect, test } from "vitest";
import { placeDetail, placeHeadline } from "./place-text.ts";
import { showBoard } from "./score-lines.ts";

const scorer = (id, score) => ({ player: { id, name: id }, score });
const crowd = (count, score) =>
  Array.from({ length: count }, (_, index) => scorer(`a${score}-${1000 + index}`, score));
const boardOf = (top) =>
  mergeParts([{ top, histogram: mergeHistograms([top.map(({ score }) => [score, 1])]) }]);
const brief = ({ rank, score, players, named }) => [rank, score, players, named[0].id];

test("the viewer and their friends are named first in a tie that the board names others of", () => {
  const [me, friend] = [scorer("me", 500), scorer("pal", 500)];
  const { lines, place } = showBoard(boardOf([...crowd(118, 500), me, friend]), me, [me, friend]);
  expect(lines).toMatchObject([{ players: 120, named: [me.player, friend.player, {}] }]);
  expect(place).toEqual({ score: 500, rank: 1, players: 120, tied: 119, beaten: 0 });
});

test("a score that is newer than the board takes the old one's place", () => {
  const board = boardOf([scorer("ann", 400), scorer("me", 300), scorer("bob", 200)]);
  expect(showBoard(board, scorer("me", 450)).lines.map(brief)).toEqual([
    [1, 450, 1, "me"],
    [2, 400, 1, "ann"],
    [3, 200, 1, "bob"],
  ]);
  expect(showBoard(board, scorer("me", 100)).place).toMatchObject({ score: 300, players: 3 });
  expect(showBoard(board, scorer("new", 400)).place).toMatchObject({ tied: 1, players: 4 });
});

test("below the top fifty scores, only the viewer and their friends have lines", () => {
  const others = Array.from({ length: 200 }, (_, index) => scorer(`p${index}`, 500 - index));
  const [friend, me] = [scorer("pal", 90), scorer("me", 57)];
  const { lines } = showBoard(boardOf([...others, friend, me]), me, [friend]);
  expect(lines.slice(49).map(brief)).toEqual([
    [50, 451, 1, "p49"],
    [201, 90, 1, "pal"],
    [202, 57, 1, "me"],
  ]);
});

test.each([
  [0, 0, 0, "The only first try so far. Rank 1 of 1"],
  [0, 0, 4, "Ahead of every other first try. Rank 1 of 5"],
  [0, 117, 4, "Joint first. Rank 1 of 122, level with 117 others"],
  [1, 1, 2, "Ahead of 2 of 4 other first tries. Rank 2 of 5, level with 1 other"],
  [19, 0, 81, "Ahead of 81% of first tries. Rank 20 of 101"],
  [1, 0, 999, "Ahead of 99% of first tries. Rank 2 of 1,001"],
  [30, 0, 0, "Your first try is on the board. Rank 31 of 31"],
])("with %i above, %i level and %i below, a player reads: %s", (above, level, below, text) => {
  const me = scorer("me", 300);
  const board = boardOf([...crowd(above, 400), ...crowd(level, 300), me, ...crowd(below, 200)]);
  const { place } = showBoard(board, me);
  expect(`${placeHeadline(place, "first", false)}. ${placeDetail(place)}`).toBe(text);
});
