import type { JSX } from "@solidjs/web";
import type { Histogram } from "@wordhand/engine";
import { createMemo, For } from "solid-js";
import { counted, figure } from "../../shared/ui/format.ts";
import type { Place } from "./score-lines.ts";

const MOST_BINS = 20;
const WIDTHS = [10, 20, 25, 50, 100];
/** So that a day with one score still shows a scale. */
const LEAST_RANGE = 400;

interface Bin {
  from: number;
  to: number;
  players: number;
}

/** Scores in equal bins from zero. The bin that holds `own` is never empty. */
function binScores(histogram: Histogram, own: number): Bin[] {
  const highest = Math.max(histogram[0]?.[0] ?? 0, own, LEAST_RANGE - 1);
  const width = WIDTHS.find((size) => highest < size * MOST_BINS) ?? 250;
  return Array.from({ length: Math.floor(highest / width) + 1 }, (_, index) => {
    const [from, to] = [index * width, (index + 1) * width];
    const holds = (score: number): boolean => score >= from && score < to;
    const players = histogram.reduce((sum, [score, n]) => sum + (holds(score) ? n : 0), 0);
    return { from, to, players: Math.max(players, holds(own) ? 1 : 0) };
  });
}

/** Where the player's score falls among all those on a board. */
export function ScoreChart(props: { histogram: Histogram; place: Place }): JSX.Element {
  const bins = createMemo(() => binScores(props.histogram, props.place.score));
  const tallest = createMemo(() => Math.max(...bins().map((bin) => bin.players)));
  const label = (): string =>
    `Histogram of ${counted(props.place.players, "score")}. ${figure(props.place.rank - 1)} above your ${props.place.score}.`;
  return (
    <div role="img" aria-label={label()}>
      <div class="histogram">
        <For each={bins()} keyed={false}>
          {(bin) => (
            <span
              class={{ own: props.place.score >= bin().from && props.place.score < bin().to }}
              style={{ "--share": bin().players / tallest() }}
              title={`${bin().from}–${bin().to - 1}: ${counted(bin().players, "player")}`}
            />
          )}
        </For>
      </div>
      <p class="split-row muted axis">
        <span>0</span>
        <span>{bins().at(-1)?.to}</span>
      </p>
    </div>
  );
}
