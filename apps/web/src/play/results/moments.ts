/** What a result celebrates. Each is also said in text, and a result that is opened again is calm. */
import { type Grade, gradeOf, ladderOf, type Targets } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { type Accessor, createEffect, createMemo } from "solid-js";
import * as v from "valibot";
import type { Moment } from "../../shared/effects/cues.ts";
import { celebrate } from "../../shared/effects/effects.ts";
import { playerList } from "../../shared/storage/player-storage.ts";

const MOST_REMEMBERED = 60;

const OF_GRADE: Record<Grade, Moment> = {
  Good: "grade",
  Great: "grade",
  Win: "grade",
  Bronze: "medal",
  Silver: "medal",
  Gold: "medal",
  Perfect: "perfect",
};

/** They take turns: the grade as the score stops counting, then a best, then trophies. */
const GRADE_DELAY_MS = 600;
const DELAY_MS: Partial<Record<Moment, number>> = { best: 1300, trophy: 2000 };

const celebrated = playerList("celebrated", v.string());

/** Celebrates a moment of the game with this id when it comes, from the element that tells of it. */
export function celebrateOnce(
  id: string,
  moment: Accessor<Moment | undefined>,
  from: string,
): void {
  createEffect(createMemo(moment), (due) => {
    const key = `${id}/${due}`;
    if (!due || celebrated.latest().includes(key)) return;
    const timer = setTimeout(() => {
      celebrated.update((keys) => [key, ...keys].slice(0, MOST_REMEMBERED));
      celebrate(due, document.querySelector(from));
    }, DELAY_MS[due] ?? GRADE_DELAY_MS);
    return () => clearTimeout(timer);
  });
}

export function celebrateGrade(
  { id, game, score }: { id: string; game: GameId; score: number },
  targets: Accessor<Targets | undefined>,
): void {
  const moment = (): Moment | undefined => {
    const grade = gradeOf(ladderOf(RULES[game], targets()), score);
    return grade && OF_GRADE[grade];
  };
  celebrateOnce(id, moment, ".hero-score");
}
