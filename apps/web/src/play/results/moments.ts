/** What a result celebrates. Each is also said in text, and a result that is opened again is calm. */
import { gradeOf, rungsOf, type Targets } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { type Accessor, createEffect, createMemo } from "solid-js";
import * as v from "valibot";
import type { Moment } from "../../shared/effects/cues.ts";
import { celebrate } from "../../shared/effects/effects.ts";
import { playerList } from "../../shared/storage/player-storage.ts";
import { GRADE_MOMENTS } from "../table/goal.tsx";

const MOST_REMEMBERED = 60;

/** They take turns, the first as the score stops counting. Each bursts from the text that tells of it. */
const OCCASIONS = {
  grade: { delayMs: 600, from: ".hero-score" },
  best: { delayMs: 1300, from: ".new-best" },
  trophy: { delayMs: 2000, from: ".new-trophy" },
};

const celebrated = playerList("celebrated", v.string());

function once(
  id: string,
  kind: keyof typeof OCCASIONS,
  moment: Accessor<Moment | undefined>,
): void {
  const key = `${id}/${kind}`;
  createEffect(createMemo(moment), (due) => {
    if (!due || celebrated.latest().includes(key)) return;
    const timer = setTimeout(() => {
      celebrated.update((keys) => [key, ...keys].slice(0, MOST_REMEMBERED));
      celebrate(due, document.querySelector(OCCASIONS[kind].from));
    }, OCCASIONS[kind].delayMs);
    return () => clearTimeout(timer);
  });
}

/** Celebrates something about the game with this id, once it is known to be so. */
export function celebrateOnce(id: string, kind: "best" | "trophy", isSo: Accessor<boolean>): void {
  once(id, kind, () => (isSo() ? kind : undefined));
}

export function celebrateGrade(
  { id, game, score, won }: { id: string; game: GameId; score: number; won?: number },
  targets: Accessor<Targets | undefined>,
): void {
  once(id, "grade", () => {
    if (won) return won === RULES[game].hands ? "perfect" : "grade";
    const grade = gradeOf(rungsOf(RULES[game], targets()), score);
    return grade && GRADE_MOMENTS[grade];
  });
}
