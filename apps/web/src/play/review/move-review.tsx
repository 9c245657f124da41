import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Match, Switch } from "solid-js";
import { WordReport } from "../../shared/reports/names-and-words.tsx";
import { practiseFrom } from "../deals/practice.ts";
import { VIEWS } from "../games/views.tsx";
import { positionOf, type Replayable } from "../table/saved-games.ts";
import type { Reviews } from "./analysis.ts";
import type { WordChoice } from "./solving.ts";

interface MoveReviewProps {
  played: Replayable;
  move: number;
  reviews: Reviews;
  list: WordChoice;
  onAllWords(): void;
}

/** One move as it was played, and the better play if there was one. */
export function MoveReview(props: MoveReviewProps): JSX.Element {
  const navigate = useNavigate();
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
