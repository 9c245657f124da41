import type { Day } from "../core/days.ts";
import { type Grade, gradeOf, rungsOf, type Targets, verdictOf } from "../core/grades.ts";
import {
  type Outline,
  type OutlineRound,
  wonIn,
  writtenDay,
  writtenPoints,
} from "../core/summary.ts";
import { type GameId, RATED_GAME } from "../games/list.ts";
import { RULES } from "../games/rules.ts";

interface Shared {
  game: GameId;
  /** A practice game has no day. */
  day?: Day;
  /** The day's number, if the server gave one. */
  number?: number;
  score: number;
  outline: Outline;
  targets?: Targets;
  /** "first try", "attempt 3" and so on. */
  attempt?: string;
  crown?: boolean;
  unranked?: boolean;
  streak?: number;
  url: string;
}

const MEDALS: Partial<Record<Grade, string>> = {
  Bronze: "🥉",
  Silver: "🥈",
  Gold: "🥇",
  Perfect: "💎",
};

const PASS = "⬜";
const LONG_WORD = 6;

/** A square for a word. One for each letter would wrap in a phone's chat bubble. */
function squareOf({ length, multiplier }: OutlineRound["words"][number]): string {
  if (multiplier >= 6) return "🟪";
  if (multiplier >= 3) return "🟧";
  if (multiplier === 2) return "🟨";
  return length >= LONG_WORD ? "🟩" : "🟦";
}

/** A row for each round. Rounds of one word each would make a tall column, so they share a row. */
function rowsOf(outline: Outline): string[] {
  const squares = ({ words }: OutlineRound): string => words.map(squareOf).join("") || PASS;
  return outline.some(({ words }) => words.length > 1)
    ? outline.map((round) => `${squares(round)} ${round.points}`)
    : [outline.map(squares).join("")];
}

/** A square for each hand: won, lost or never reached. */
function handsRow(hands: number, won: number): string {
  const squareAt = (hand: number): string => (hand < won ? "🟩" : hand === won ? "🟥" : PASS);
  return Array.from({ length: hands }, (_, hand) => squareAt(hand)).join("");
}

function dealName({ game, day, number }: Shared): string {
  const name = game === RATED_GAME ? "Wordhand" : `Wordhand ${RULES[game].title}`;
  if (!day) return `${name} practice`;
  return `${name} ${number ? `No. ${number}` : writtenDay(day)}`;
}

function gradedScore({ game, score, targets, outline }: Shared): string {
  const grade = gradeOf(rungsOf(RULES[game], targets), score);
  const verdict = verdictOf(RULES[game], score, targets, wonIn(outline));
  return [grade && MEDALS[grade], `${verdict},`, `${writtenPoints(score)} points`]
    .filter(Boolean)
    .join(" ");
}

/** A result to paste into a chat: at most six short lines, with no letter of the game in them. */
export function shareText(shared: Shared): string {
  const { attempt, crown, unranked, streak, outline, url } = shared;
  const { hands } = RULES[shared.game];
  const line = (...parts: unknown[]): string => parts.filter(Boolean).join(" · ");
  return [
    line(dealName(shared), crown && "👑", unranked ? "unranked" : streak && `🔥 ${streak}`),
    line(gradedScore(shared), attempt),
    ...(hands ? [handsRow(hands, wonIn(outline))] : rowsOf(outline)),
    url,
  ].join("\n");
}
