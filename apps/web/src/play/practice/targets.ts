import type { Targets } from "@wordhand/engine";
import { RULES } from "@wordhand/engine/games";
import { type Accessor, createMemo } from "solid-js";
import { createSolving, type Job, type WordChoice } from "../review/solving.ts";
import type { Replayable } from "../table/saved-games.ts";

/**
 * A practice deal's targets, solved off the main thread while it is played: Gold, and then the
 * perfect score. They spoil nothing, since a daily deal's are public.
 */
export function createSolvedTargets(dealt: Omit<Replayable, "moves">): Accessor<Targets> {
  const jobWith = (list: WordChoice): Job<"bestLine"> => ({
    task: "bestLine",
    played: { ...dealt, moves: [] },
    list,
  });
  const everyday = createSolving(() =>
    RULES[dealt.game].hasGold ? jobWith("everyday") : undefined,
  );
  const perfect = createSolving(() => (everyday().result ? jobWith("words") : undefined));
  return createMemo(
    () => ({
      everyday: everyday().result?.score ?? null,
      perfect: perfect().result?.score ?? null,
    }),
    { equals: (a, b) => a.everyday === b.everyday && a.perfect === b.perfect },
  );
}
