import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { shareText, type Targets } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { type Accessor, onSettled, Show } from "solid-js";
import { counted } from "../../shared/ui/format.ts";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { announce, Page } from "../../shared/ui/page.tsx";
import { ShareButtons } from "../../shared/ui/share-buttons.tsx";
import { dealPractice, practiseFrom } from "../deals/practice.ts";
import { downloadReplay, Viewer } from "../replays/viewer.tsx";
import { FinalScore } from "../results/final-score.tsx";
import { celebrateGrade, celebrateOnce } from "../results/moments.ts";
import { createTally, OwnMoves, RetryButton } from "../results/own-moves.tsx";
import { createAnalysis } from "../review/analysis.ts";
import { Review } from "../review/review.tsx";
import { positionOf, type SavedGame } from "../table/saved-games.ts";

interface PracticeResultProps {
  savedGame: SavedGame;
  targets: Accessor<Targets>;
}

export function PracticeResult(props: PracticeResultProps): JSX.Element {
  const navigate = useNavigate();
  const { id, game, deal, seat: saveKey, toBeat } = props.savedGame;
  const { targets } = props;
  const tally = createTally(props.savedGame);
  const { played } = tally;
  const { score, steps } = positionOf(played);
  const analysis = createAnalysis(played);
  const lead = score - (toBeat ?? score);
  const retry = (move: number): void => void practiseFrom(played, move);
  const challenge = (): string =>
    shareText({
      ...{ game, score, targets: targets(), outline: GAMES[game].outline(steps) },
      url: `${location.origin}/${saveKey}`,
    });
  onSettled(() => announce(`Final score ${score}.`));
  celebrateGrade({ id, game, score }, targets);
  celebrateOnce(id, "best", () => lead > 0);

  return (
    <Page wide title={`${GAMES[game].title} · practice`}>
      <FinalScore game={game} score={score} targets={targets()}>
        <Show when={toBeat !== undefined}>
          <p class="muted">
            <Show when={lead > 0} fallback={`Your best on this deal is ${toBeat}.`}>
              <span class="new-best">Your best on this deal, by {counted(lead, "point")}!</span>
            </Show>
          </p>
        </Show>
      </FinalScore>
      <div class="column">
        <OwnMoves tally={tally} onRetry={retry} />
        <div class="result-actions">
          <TaskButton kind="primary" onPress={() => dealPractice(game).then(navigate)}>
            New deal
          </TaskButton>
          <RetryButton tally={tally} onRetry={retry} />
        </div>
        <ShareButtons label="Challenge a friend" text={challenge} />
        <Viewer game={game} deal={deal} steps={steps} />
      </div>
      <div class="column">
        <Review played={played} analysis={analysis} />
        <p class="links">
          <button type="button" class="link" onClick={() => downloadReplay(played)}>
            Download the replay
          </button>
        </p>
      </div>
    </Page>
  );
}
