import type { JSX } from "@solidjs/web";
import type { Chart, Place } from "@wordhand/engine";
import { For } from "solid-js";
import { counted, figure } from "../../shared/ui/format.ts";

/** Where the player's score falls among all those on a board. */
export function ScoreChart(props: { chart: Chart; place: Place }): JSX.Element {
  const edge = (bar: number): number => bar * props.chart.width;
  const label = (): string =>
    `Chart of ${counted(props.place.players, "score")}. ${figure(props.place.rank - 1)} above your ${figure(props.place.score)}.`;
  return (
    <div role="img" aria-label={label()}>
      <div class="histogram">
        <For each={props.chart.counts} keyed={false}>
          {(players, bar) => (
            <span
              class={{ own: Math.floor(props.place.score / props.chart.width) === bar }}
              style={{ "--share": players() / Math.max(...props.chart.counts) }}
              title={`${figure(edge(bar))}–${figure(edge(bar + 1) - 1)}: ${counted(players(), "player")}`}
            />
          )}
        </For>
      </div>
      <p class="split-row muted axis">
        <span>0</span>
        <span>{figure(edge(props.chart.counts.length))}</span>
      </p>
    </div>
  );
}
