import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { GAMES } from "@wordhand/engine/games";
import { onSettled } from "solid-js";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { announce, Page } from "../../shared/ui/page.tsx";
import { ShareButtons } from "../../shared/ui/share-buttons.tsx";
import { dealPractice } from "../deals/practice.ts";
import { FinalScore } from "../replays/final-score.tsx";
import { downloadReplay, Viewer } from "../replays/viewer.tsx";
import { createAnalysis } from "../review/analysis.ts";
import { Review } from "../review/review.tsx";
import { positionOf, type Replayable, type SavedGame } from "../table/saved-games.ts";

export function PracticeResult(props: { savedGame: SavedGame; onDiscard(): void }): JSX.Element {
  const navigate = useNavigate();
  const { game, dictionary, deal, moves, seat: saveKey } = props.savedGame;
  const played: Replayable = { game, dictionary, deal, moves };
  const { score, steps } = positionOf(played);
  const analysis = createAnalysis(played);
  const challenge = `I scored ${score} on this Wordhand deal. Can you beat it?\n${location.origin}/${saveKey}`;
  onSettled(() => announce(`Final score ${score}.`));

  return (
    <Page wide title={`${GAMES[game].title} · practice`}>
      <div class="column">
        <FinalScore game={game} score={score} targets={analysis.targets()} />
        <div class="actions">
          <button type="button" class="button" onClick={() => props.onDiscard()}>
            Try again
          </button>
          <TaskButton kind="primary" onPress={() => dealPractice(game).then(navigate)}>
            New deal
          </TaskButton>
        </div>
        <Review played={played} analysis={analysis} />
      </div>
      <div class="column">
        <ShareButtons label="Challenge a friend" text={() => challenge} />
        <Viewer game={game} deal={deal} steps={steps} />
        <p class="links">
          <button type="button" class="link" onClick={() => downloadReplay(played)}>
            Download the replay
          </button>
        </p>
      </div>
    </Page>
  );
}
