import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import type { BestLine } from "@wordhand/engine/review";
import { Match, Switch } from "solid-js";
import { WordReport } from "../../shared/reports/names-and-words.tsx";
import { practiseFrom } from "../deals/practice.ts";
import { VIEWS } from "../games/views.tsx";
import { positionOf, type Replayable } from "../table/saved-games.ts";
import type { Lines } from "./analysis.ts";
import type { WordChoice } from "./solving.ts";

/** How much lower the best finish was after a move than before it. */
export function costOf(lines: readonly (BestLine | null)[], move: number): number {
  return (lines[move]?.score ?? 0) - (lines[move + 1]?.score ?? 0);
}

interface MoveReviewProps {
  played: Replayable;
  move: number;
  lines: Lines;
  list: WordChoice;
  onAllWords(): void;
}

/** One move as it was played, and the better play if there was one. */
export function MoveReview(props: MoveReviewProps): JSX.Element {
  const navigate = useNavigate();
  const { played, move, lines } = props;
  const { Working } = VIEWS[played.game];
  const better = (): BestLine | null | undefined =>
    costOf(lines[props.list], move) > 0 ? lines[props.list][move] : undefined;
  const retry = (): void =>
    navigate(practiseFrom({ ...played, moves: played.moves.slice(0, move) }));

  return (
    <div class="attempt-detail">
      <h3 class="muted">You played</h3>
      <Working steps={positionOf(played).steps.slice(0, move + 1)} from={move} />
      <Switch fallback={<p class="muted">Nothing would have done better.</p>}>
        <Match when={better()}>
          {(line) => (
            <div class="better">
              <h3>Better, ending on {line().score}</h3>
              <Working steps={line().steps} from={move} />
              <WordReport game={played.game} steps={line().steps.slice(move)} />
            </div>
          )}
        </Match>
        <Match when={costOf(lines.words, move) > 0}>
          <p class="muted">
            No everyday play does better here.{" "}
            <button type="button" class="link" onClick={() => props.onAllWords()}>
              Show all words
            </button>
          </p>
        </Match>
      </Switch>
      <button type="button" class="button small" onClick={retry}>
        Try again from here
      </button>
    </div>
  );
}
