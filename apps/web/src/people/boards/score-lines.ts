/** A board as it is shown: each score once, with the viewer and their friends named first. */
import {
  type Board,
  type Histogram,
  mergeHistograms,
  NAMED_IN_GROUP,
  type ScoreLine as PlainLine,
  type PlayerScore,
  rankOf,
} from "@wordhand/engine";

export interface ScoreLine extends PlainLine {
  /** On a board that gives each player a line. */
  attempts?: number;
}

/** Where the viewer stands. `tied` and `beaten` count other players. */
export interface Place {
  score: number;
  rank: number;
  players: number;
  tied: number;
  beaten: number;
}

export interface ShownBoard {
  lines: ScoreLine[];
  histogram: Histogram;
  players: number;
  place?: Place;
}

/** Everyone whom a board names, by id. */
export function listedOn({ entries, groups }: Board): Map<string, PlayerScore> {
  const named = groups.flatMap(({ score, named }) => named.map((player) => ({ player, score })));
  return new Map([...named, ...entries].map((one) => [one.player.id, one]));
}

function playersIn(histogram: Histogram, counts: (score: number) => boolean): number {
  return histogram.reduce((sum, [score, players]) => sum + (counts(score) ? players : 0), 0);
}

/** A board may be seconds older than the viewer's score, which then takes its place at once. */
function withOwn(board: Board, own: PlayerScore): Histogram {
  const listed = listedOn(board);
  const old = listed.get(own.player.id)?.score;
  const known = [...listed.values()].filter(({ score }) => score === own.score).length;
  const mayBeUnnamed = playersIn(board.histogram, (score) => score === own.score) > known;
  if (old === undefined && mayBeUnnamed) return board.histogram;
  const left: Histogram = old === undefined ? [] : [[old, -1]];
  return mergeHistograms([board.histogram, left, [[own.score, 1]]]).filter(([, n]) => n > 0);
}

/** The board's top scores, and below them those of the viewer and their friends. */
export function showBoard(
  board: Board,
  viewer: PlayerScore | undefined,
  friends: readonly PlayerScore[] = [],
): ShownBoard {
  const listed = listedOn(board);
  const listedOwn = viewer && listed.get(viewer.player.id);
  const own = viewer && listedOwn && listedOwn.score > viewer.score ? listedOwn : viewer;
  const histogram = own ? withOwn(board, own) : board.histogram;
  const players = playersIn(histogram, () => true);

  const isOther = ({ player }: PlayerScore): boolean => player.id !== own?.player.id;
  const knownFriends = friends.filter(isOther).map((one) => listed.get(one.player.id) ?? one);
  const strangers = [...listed.values()].filter(
    (one) => isOther(one) && !knownFriends.includes(one),
  );
  const lowest = board.groups.at(-1)?.score ?? 0;

  const lines = histogram.flatMap(([score, count]): ScoreLine[] => {
    const at = (people: readonly PlayerScore[]): PlayerScore[] =>
      people.filter((one) => one.score === score);
    const picked = at(own ? [own, ...knownFriends] : knownFriends);
    if (score < lowest && picked.length === 0) return [];
    const named = [...picked, ...at(strangers)].slice(0, Math.min(count, NAMED_IN_GROUP));
    const rank = rankOf(score, histogram);
    return [{ rank, score, players: count, named: named.map(({ player }) => player) }];
  });
  const place = own && {
    score: own.score,
    rank: rankOf(own.score, histogram),
    players,
    tied: playersIn(histogram, (score) => score === own.score) - 1,
    beaten: playersIn(histogram, (score) => score < own.score),
  };
  return { lines, histogram, players, place };
}
