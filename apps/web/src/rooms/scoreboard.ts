/** A room's order of play as figures and as sentences: for a reveal, the podium and a chat. */
import type { MoveDetail, PlayedWord } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { placeOf, type RoomView, type SeenPlayer } from "@wordhand/engine/rooms";
import { isolated } from "../people/boards/names.ts";
import { counted, figure } from "../shared/ui/format.ts";

interface ScoredMove {
  move: MoveDetail | undefined;
  points: number;
}

/** A player with their latest move. */
export interface ScoreboardRow extends ScoredMove {
  player: SeenPlayer;
  place: number;
  /** How many places that move took them up, and how many rows. */
  climb: number;
  rowsClimbed: number;
}

function byScore<T extends { score: number }>(players: readonly T[]): T[] {
  return players.toSorted((a, b) => b.score - a.score);
}

/** Highest first. */
export function scoreboardOf({ game, players, index }: RoomView): ScoreboardRow[] {
  const pointsOf = ({ steps }: SeenPlayer): number => steps.at(-1)?.points ?? 0;
  const before = byScore(players.map((one) => ({ id: one.id, score: one.score - pointsOf(one) })));
  return byScore(players).map((player, row) => {
    const [place, points] = [placeOf(player.score, players), pointsOf(player)];
    return {
      ...{ player, place, points, move: GAMES[game].details(player.steps).at(-1) },
      climb: index === 0 ? 0 : placeOf(player.score - points, before) - place,
      rowsClimbed: before.findIndex(({ id }) => id === player.id) - row,
    };
  });
}

export function wordsIn(move: MoveDetail | undefined): readonly PlayedWord[] {
  return move?.type === "words" ? move.words : [];
}

/** What a move's words or swaps do not say for themselves. */
export function remarkOn({ move, points }: ScoredMove): string | undefined {
  if (move?.type === "swaps") return move.swaps.length === 0 ? "No swaps" : undefined;
  const bonus = points - wordsIn(move).reduce((sum, word) => sum + word.points, 0);
  if (bonus < 0) return "Under three words: half points";
  const none = move?.type === "pass" ? "Passed" : wordsIn(move).length === 0 && "No words";
  return [none, bonus > 0 && `Bonus of ${bonus}`].filter(Boolean).join(" · ") || undefined;
}

/** Such as "FUR, OVA, Under three words: half points". */
export function moveInWords(scored: ScoredMove): string {
  const { move } = scored;
  const swaps = move?.type === "swaps" ? move.swaps.map((one) => `${one.out} for ${one.in}`) : [];
  return [wordsIn(move).map(({ word }) => word), swaps, remarkOn(scored) ?? []].flat().join(", ");
}

/** The highest-scoring word on show. */
export function bestWord({ game, players }: RoomView): PlayedWord | undefined {
  const words = players.flatMap(({ steps }) => GAMES[game].details(steps).flatMap(wordsIn));
  return words.toSorted((a, b) => b.points - a.points)[0];
}

/** A whole reveal, for a screen reader. */
export function spokenReveal(view: RoomView): string {
  const lines = scoreboardOf(view).map((row) => {
    const { place, player, points } = row;
    return `${place}, ${player.name}: ${moveInWords(row)}. ${figure(points)}, making ${player.score}.`;
  });
  return [`${GAMES[view.game].live.moveName(view.index)} is in.`, ...lines].join(" ");
}

export function winnerText({ players, you }: RoomView): string {
  const winners = players.filter(({ score }) => placeOf(score, players) === 1);
  const names = winners.map(({ id, name }) => (id === you?.id ? "you" : isolated(name)));
  if (names.length === 0) return "Nobody finished";
  if (names.length > 2) return `${names.length} share the win`;
  if (names.length > 1) return `A tie between ${names.join(" and ")}`;
  return winners[0]?.id === you?.id ? "You win!" : `${names[0]} wins`;
}

const MEDALS = ["🥇", "🥈", "🥉"];

export interface PodiumStep {
  place: number;
  score: number;
  players: SeenPlayer[];
}

/** The first three places, each with everyone who shares it. */
export function podiumOf(view: RoomView): PodiumStep[] {
  const rows = scoreboardOf(view);
  return [1, 2, 3].flatMap((place) => {
    const players = rows.filter((row) => row.place === place).map(({ player }) => player);
    return players[0] ? { place, score: players[0].score, players } : [];
  });
}

/** A finished game, to paste into a chat. */
export function resultText(view: RoomView, origin: string): string {
  const best = bestWord(view);
  const rows = scoreboardOf(view).map(({ place, player: { name, score, wins } }) => {
    const tally = view.number > 1 ? ` (${counted(wins, "win")})` : "";
    return `${MEDALS[place - 1] ?? `${place}.`} ${isolated(name)} ${score}${tally}`;
  });
  return [
    `Wordhand live: ${GAMES[view.game].title}${view.number > 1 ? `, game ${view.number}` : ""}`,
    ...rows,
    ...(best ? [`Best word: ${best.word}, ${best.points}`] : []),
    `${origin}/live`,
  ].join("\n");
}
