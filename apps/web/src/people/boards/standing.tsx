import type { JSX } from "@solidjs/web";
import type { Histogram } from "@wordhand/engine";
import { createMemo, For, Show } from "solid-js";
import { counted, figure } from "../../shared/ui/format.ts";
import type { LiveBoard, Place } from "./live-board.ts";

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

/** BoardScope fewer players than this, a percentage says less than the rank does. */
const FEWEST_FOR_PERCENT = 10;

function Chart(props: { histogram: Histogram; place: Place }): JSX.Element {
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

/** The player's rank, and where their best falls among the day's scores. */
export function Standing(props: { board: LiveBoard }): JSX.Element {
  return (
    <Show when={props.board.place()}>
      {(place) => (
        <section class="panel" aria-label="Your standing">
          <p class="split-row">
            <span>
              Rank <b>{figure(place().rank)}</b> of {figure(place().players)}
            </span>
            <Show
              when={place().players >= FEWEST_FOR_PERCENT && place().rank <= place().players / 2}
            >
              <span>Top {Math.ceil((100 * place().rank) / place().players)}%</span>
            </Show>
          </p>
          <Chart histogram={props.board.query.data()?.histogram ?? []} place={place()} />
        </section>
      )}
    </Show>
  );
}
