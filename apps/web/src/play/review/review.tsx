import "./review.css";
import type { JSX } from "@solidjs/web";
import { type AnyState, positionOf } from "@wordhand/engine/games";
import { createMemo, createSignal, For, Loading, Match, Show, Switch } from "solid-js";
import { WordReport } from "../../shared/reports/names-and-words.tsx";
import type { Replayable } from "../../shared/storage/saved-games.ts";
import { navigate } from "../../shared/ui/address.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { LineChart, type Series } from "../../shared/ui/line-chart.tsx";
import { practiseFrom } from "../deals/practice.ts";
import { VIEWS } from "../games/views.tsx";
import { createAnalysis, moveNames, type Reviews } from "./analysis.ts";
import { PointsLeft } from "./points-left.tsx";
import type { WordChoice } from "./solving.ts";
import { BEST, summaryOf, worstOf } from "./summary.ts";

const CHOICES = { everyday: "Everyday words", words: "All words" } as const;

/** The score at the start, and after each step. */
function runningTotals(steps: AnyState["steps"]): number[] {
  let total = 0;
  return [0, ...steps.map(({ points }) => (total += points))];
}

interface MoveReviewProps {
  played: Replayable;
  move: number;
  reviews: Reviews;
  list: WordChoice;
  onAllWords(): void;
}

/** One move as it was played, and the better play if there was one. */
function MoveReview(props: MoveReviewProps): JSX.Element {
  const { played, move, reviews } = props;
  const { Working } = VIEWS[played.game];
  const left = (): number => reviews[props.list].moves[move]?.left ?? 0;

  return (
    <div class="attempt-detail">
      <h3 class="muted">You played</h3>
      <Working steps={positionOf(played).steps.slice(0, move + 1)} from={move} />
      <Switch fallback={<p class="muted">Nothing would have done better.</p>}>
        <Match when={reviews[props.list].moves[move]?.better}>
          {(line) => (
            <div class="better">
              <h3>Better, ending on {line().score}</h3>
              <Working steps={line().steps} from={move} />
              <p class="muted">After your move, the best ending was {line().score - left()}.</p>
              <WordReport game={played.game} steps={line().steps.slice(move)} />
            </div>
          )}
        </Match>
        <Match when={reviews.words.moves[move]?.better}>
          <p class="muted">
            No everyday play does better here.{" "}
            <button type="button" class="link" onClick={() => props.onAllWords()}>
              Show all words
            </button>
          </p>
        </Match>
      </Switch>
      <button
        type="button"
        class="button small"
        onClick={() => navigate(practiseFrom(played, move))}
      >
        Try again from here
      </button>
    </div>
  );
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
      <ol class="attempts ruled findings">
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

/** Begins its search as soon as it is drawn. */
export function Review(props: { played: Replayable }): JSX.Element {
  const analysis = createAnalysis(props.played);
  const OwnReview = VIEWS[props.played.game].Review;
  return (
    <section class="panel" aria-labelledby="review-title">
      <h2 id="review-title">Review</h2>
      <Show when={!analysis.obstacle()} fallback={<p class="muted">{analysis.obstacle()}</p>}>
        {OwnReview ? (
          <Loading>
            <OwnReview played={props.played} />
          </Loading>
        ) : (
          <Show
            when={analysis.reviews()}
            keyed
            fallback={
              <label class="searching muted">
                Searching every game that this deal allows…
                <progress value={analysis.progress()} />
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
