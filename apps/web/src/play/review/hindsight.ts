import type { Targets } from "@wordhand/engine";
import type { BestLine } from "@wordhand/engine/review";
import { type Accessor, createMemo } from "solid-js";
import type { Replayable } from "../table/sittings.ts";
import { createEmbargo } from "./embargo.ts";
import { createSolving, type WordChoice } from "./solving.ts";

/** The best line from before each move and then the game as played, with each list of words. */
export type Lines = Record<WordChoice, readonly (BestLine | null)[]>;

export interface Hindsight {
  /** Why there will be no review for now. */
  obstacle: Accessor<string | undefined>;
  progress: Accessor<number>;
  lines: Accessor<Lines | undefined>;
  targets: Accessor<Targets | undefined>;
}

/** The everyday search is about this much of the work. */
const EVERYDAY_SHARE = 0.2;

export function createHindsight(played: Replayable): Hindsight {
  const embargo = createEmbargo(played);
  const everyday = createSolving(() =>
    embargo() ? undefined : { task: "review", played, list: "everyday" },
  );
  const all = createSolving(() =>
    everyday().result ? { task: "review", played, list: "words" } : undefined,
  );
  const lines = createMemo(() => {
    const [plain, words] = [everyday().result, all().result];
    return plain && words && { everyday: plain, words };
  });
  return {
    lines,
    obstacle: () => embargo() ?? everyday().failure ?? all().failure,
    progress: () => EVERYDAY_SHARE * everyday().progress + (1 - EVERYDAY_SHARE) * all().progress,
    targets: () =>
      lines() && {
        perfect: lines()?.words[0]?.score ?? null,
        everyday: lines()?.everyday[0]?.score ?? null,
      },
  };
}
