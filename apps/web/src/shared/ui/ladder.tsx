import type { JSX } from "@solidjs/web";
import { gradeOf, type Rung } from "@wordhand/engine";
import { createMemo, For } from "solid-js";
import { Medal } from "./medal.tsx";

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
  const shareOf = (score: number): number =>
    Math.min(1, Math.max(0, score) / (shown().at(-1)?.score ?? Number.POSITIVE_INFINITY));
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
