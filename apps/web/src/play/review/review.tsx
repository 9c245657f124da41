import "./review.css";
import type { JSX } from "@solidjs/web";
import type { AnyState } from "@wordhand/engine/games";
import { createMemo, createSignal, For, Loading, Show } from "solid-js";
import { Choice } from "../../shared/ui/choice.tsx";
import { LineChart, type Series } from "../../shared/ui/line-chart.tsx";
import { VIEWS } from "../games/views.tsx";
import { positionOf, type Replayable } from "../table/saved-games.ts";
import { type Analysis, moveNames, type Reviews } from "./analysis.ts";
import { MoveReview } from "./move-review.tsx";
import { PointsLeft } from "./points-left.tsx";
import type { WordChoice } from "./solving.ts";
import { BEST, summaryOf, worstOf } from "./summary.ts";

const CHOICES = { everyday: "Everyday words", words: "All words" } as const;

/** The score at the start, and after each step. */
function runningTotals(steps: AnyState["steps"]): number[] {
  let total = 0;
  return [0, ...steps.map(({ points }) => (total += points))];
}

function Findings(props: { played: Replayable; reviews: Reviews }): JSX.Element {
  const { played, reviews } = props;
  const { score, steps } = positionOf(played);
  const labels = moveNames(played.game, steps);
  const leftWith = (words: WordChoice): number[] => reviews[words].moves.map(({ left }) => left);

  const first: WordChoice = reviews.everyday.best ? "everyday" : "words";
  const [list, setList] = createSignal<WordChoice>(first);
  const [open, setOpen] = createSignal(worstOf(leftWith(first)));
  const left = createMemo(() => leftWith(list()));
  function compareWith(words: WordChoice): void {
    setList(words);
    setOpen(worstOf(leftWith(words)));
  }
  const series = (): Series[] => {
    const { best } = reviews[list()];
    const own = { name: "You", values: runningTotals(steps) };
    return best ? [own, { name: BEST[list()], values: runningTotals(best.steps) }] : [own];
  };

  return (
    <>
      <dl class="ledger">
        <For
          each={[
            ["You", score],
            [BEST.everyday, reviews.everyday.best?.score ?? "None"],
            [BEST.words, reviews.words.best?.score ?? score],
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
      <Choice legend="Compare with" options={CHOICES} value={list()} onChange={compareWith} />
      <LineChart title="Score after each move" labels={["Start", ...labels]} series={series()} />
      <p class="muted">{summaryOf(left(), list())}</p>
      <ol class="attempts findings">
        <For each={labels} keyed={false}>
          {(label, move) => (
            <li>
              <button
                type="button"
                aria-expanded={open() === move ? "true" : "false"}
                onClick={() => setOpen(open() === move ? -1 : move)}
              >
                <span>{label()}</span>{" "}
                <PointsLeft points={left()[move] ?? 0} isWorst={move === worstOf(left())} />
              </button>
              <Show when={open() === move}>
                <MoveReview
                  played={played}
                  move={move}
                  reviews={reviews}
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
  const OwnReview = VIEWS[props.played.game].Review;
  return (
    <section class="panel" aria-labelledby="review-title">
      <h2 id="review-title">Review</h2>
      <Show
        when={!props.analysis.obstacle()}
        fallback={<p class="muted">{props.analysis.obstacle()}</p>}
      >
        {OwnReview ? (
          <Loading>
            <OwnReview played={props.played} />
          </Loading>
        ) : (
          <Show
            when={props.analysis.reviews()}
            keyed
            fallback={
              <label class="searching muted">
                Searching every game that this deal allows…
                <progress value={props.analysis.progress()} />
              </label>
            }
          >
            {(reviews) => <Findings played={props.played} reviews={reviews} />}
          </Show>
        )}
      </Show>
    </section>
  );
}
