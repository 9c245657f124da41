import type { JSX } from "@solidjs/web";
import { gradeOf, type Rung } from "@wordhand/engine";
import { createMemo, For } from "solid-js";
import { Medal } from "./medal.tsx";

/** The share of the bar for scores below Perfect, whose medal could otherwise cover Gold's. */
const SHORT_OF_PERFECT = 0.93;

interface LadderProps {
  /** From `ladderOf`. With none, the bar is empty but keeps its room. */
  rungs: readonly Rung[];
  score: number;
  /** Points on the table but not yet banked, which are drawn striped. */
  pending?: number;
}

/** A bar that fills towards a deal's grades. It ends at Gold until Gold is passed. */
export function Ladder(props: LadderProps): JSX.Element {
  const reach = (): number => props.score + (props.pending ?? 0);
  const shown = createMemo(() => {
    const gold = props.rungs.find(({ grade }) => grade === "Gold");
    return props.rungs.filter(
      ({ grade }) => grade !== "Perfect" || (gold && reach() >= gold.score),
    );
  });
  function shareOf(score: number): number {
    const top = shown().at(-1)?.score ?? Number.POSITIVE_INFINITY;
    if (score >= top) return 1;
    const most = shown().at(-1)?.grade === "Perfect" ? SHORT_OF_PERFECT : 1;
    return (Math.max(0, score) / top) * most;
  }
  const label = (): string => {
    const steps = props.rungs.map(({ grade, score }) => `${grade} ${score}`).join(", ");
    return `${gradeOf(props.rungs, props.score) ?? "No grade"} at ${props.score}. ${steps}`;
  };
  return (
    <span class="grade-ladder" role="img" aria-label={label()}>
      <span class="track">
        <span class="unbanked" style={{ "--share": shareOf(reach()) }} />
        <span class="banked" style={{ "--share": shareOf(Math.min(props.score, reach())) }} />
      </span>
      <For each={shown()} keyed={false}>
        {(rung) => (
          <span
            class={["rung", { reached: reach() >= rung().score }]}
            style={{ "--share": shareOf(rung().score) }}
            data-grade={rung().grade}
          >
            <Medal grade={rung().grade} />
          </span>
        )}
      </For>
    </span>
  );
}
