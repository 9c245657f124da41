import "./review.css";
import type { JSX } from "@solidjs/web";
import type { AnyState } from "@wordhand/engine/games";
import { createSignal, For, Show } from "solid-js";
import { Choice } from "../../shared/ui/choice.tsx";
import { counted } from "../../shared/ui/format.ts";
import { LineChart, type Series } from "../../shared/ui/line-chart.tsx";
import { positionOf, type Replayable } from "../table/saved-games.ts";
import { type Analysis, type Lines, moveNames } from "./analysis.ts";
import { costOf, MoveReview } from "./move-review.tsx";
import type { WordChoice } from "./solving.ts";

const CHOICES = { everyday: "Everyday words", words: "All words" } as const;
const BEST = { everyday: "Everyday best", words: "Perfect" } as const;

/** The score at the start, and after each step. */
function runningTotals(steps: AnyState["steps"]): number[] {
  let total = 0;
  return [0, ...steps.map(({ points }) => (total += points))];
}

function Findings(props: { played: Replayable; lines: Lines }): JSX.Element {
  const { played, lines } = props;
  const { score, steps } = positionOf(played);
  const labels = moveNames(played.game, steps);
  const costs = played.moves.map((_, move) => costOf(lines.words, move));
  const gap = (lines.words[0]?.score ?? score) - score;
  const [list, setList] = createSignal<WordChoice>("everyday");
  const [open, setOpen] = createSignal(gap > 0 ? costs.indexOf(Math.max(...costs)) : undefined);
  const series = (): Series[] => {
    const best = lines[list()][0];
    const own = { name: "You", values: runningTotals(steps) };
    return best ? [own, { name: BEST[list()], values: runningTotals(best.steps) }] : [own];
  };

  return (
    <>
      <dl class="ledger">
        <For
          each={[
            ["You", score],
            [BEST.everyday, lines.everyday[0]?.score ?? "None"],
            [BEST.words, score + gap],
          ]}
        >
          {([name, value]) => (
            <div>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          )}
        </For>
      </dl>
      <Choice legend="Compare with" options={CHOICES} value={list()} onChange={setList} />
      <LineChart title="Score after each move" labels={["Start", ...labels]} series={series()} />
      <p class="muted">
        {gap > 0
          ? `With hindsight, and every word in the dictionary, your moves cost ${counted(gap, "point")} in all.`
          : "No move could have been better."}
      </p>
      <ol class="attempts costs">
        <For each={labels} keyed={false}>
          {(label, move) => (
            <li>
              <button
                type="button"
                aria-expanded={open() === move ? "true" : "false"}
                onClick={() => setOpen(open() === move ? undefined : move)}
              >
                <span>{label()}</span>{" "}
                <i style={{ "--share": gap && (costs[move] ?? 0) / Math.max(...costs) }} />
                <b>{costs[move] ? `Cost ${costs[move]}` : "Best"}</b>
              </button>
              <Show when={open() === move}>
                <MoveReview
                  played={played}
                  move={move}
                  lines={lines}
                  list={list()}
                  onAllWords={() => setList("words")}
                />
              </Show>
            </li>
          )}
        </For>
      </ol>
    </>
  );
}

export function Review(props: { played: Replayable; analysis: Analysis }): JSX.Element {
  return (
    <section class="panel" aria-labelledby="review-title">
      <h2 id="review-title">Review</h2>
      <Show
        when={!props.analysis.obstacle()}
        fallback={<p class="muted">{props.analysis.obstacle()}</p>}
      >
        <Show
          when={props.analysis.lines()}
          keyed
          fallback={
            <label class="searching muted">
              Searching every game that this deal allows…
              <progress value={props.analysis.progress()} />
            </label>
          }
        >
          {(lines) => <Findings played={props.played} lines={lines} />}
        </Show>
      </Show>
    </section>
  );
}
