import type { JSX } from "@solidjs/web";
import { shareText, type Targets } from "@wordhand/engine";
import { GAMES, positionOf } from "@wordhand/engine/games";
import { type Accessor, createSignal, onSettled, Show } from "solid-js";
import type { Replayable, SavedGame } from "../../shared/storage/saved-games.ts";
import { navigate } from "../../shared/ui/address.ts";
import { counted, figure } from "../../shared/ui/format.ts";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { announce, Page } from "../../shared/ui/page.tsx";
import { ShareButtons } from "../../shared/ui/share-buttons.tsx";
import { dealPractice, practiseFrom } from "../deals/practice.ts";
import { downloadReplay, Viewer } from "../replays/viewer.tsx";
import { Ending } from "../results/ending.tsx";
import { FinalScore } from "../results/final-score.tsx";
import { celebrateGrade, celebrateOnce } from "../results/moments.ts";
import { OwnMoves } from "../results/own-moves.tsx";
import { Review } from "../review/review.tsx";

function MoveByMove(props: { played: Replayable }): JSX.Element {
  const { played } = props;
  return (
    <>
      <div class="column">
        <OwnMoves played={played} onRetry={(move) => void practiseFrom(played, move)} />
        <Viewer game={played.game} deal={played.deal} steps={positionOf(played).steps} />
      </div>
      <div class="column">
        <Review played={played} />
        <p class="links">
          <button type="button" class="link" onClick={() => downloadReplay(played)}>
            Download the replay
          </button>
        </p>
      </div>
    </>
  );
}

interface PracticeResultProps {
  savedGame: SavedGame;
  targets: Accessor<Targets>;
}

export function PracticeResult(props: PracticeResultProps): JSX.Element {
  const { id, game, dictionary, deal, moves, seat: saveKey, toBeat } = props.savedGame;
  const { targets } = props;
  const played = { game, dictionary, deal, moves };
  const { score, won, steps } = positionOf(played);
  const [isDetailed, setDetailed] = createSignal(false);
  const lead = score - (toBeat ?? score);
  const challenge = (): string =>
    shareText({
      ...{ game, score, targets: targets(), outline: GAMES[game].outline(steps) },
      crown: GAMES[game].winsCrown?.(moves),
      url: `${location.origin}/${saveKey}`,
    });
  onSettled(() => announce(`Final score ${score}.`));
  celebrateGrade({ id, game, score, won }, targets);
  celebrateOnce(id, "best", () => lead > 0);

  return (
    <Page wide title={`${GAMES[game].title} · practice`}>
      <div class="column">
        <FinalScore game={game} score={score} won={won} targets={targets()}>
          <Show when={toBeat !== undefined}>
            <p class="remark">
              <Show when={lead > 0} fallback={`Your best on this deal is ${figure(toBeat ?? 0)}.`}>
                <span class="new-best">Your best on this deal, by {counted(lead, "point")}!</span>
              </Show>
            </p>
          </Show>
        </FinalScore>
        <Ending played={played} />
      </div>
      <div class="column">
        <div class="result-actions">
          <TaskButton kind="primary" onPress={() => dealPractice(game).then(navigate)}>
            New deal
          </TaskButton>
          <button type="button" class="button" onClick={() => practiseFrom(played, 0)}>
            Try again
          </button>
        </div>
        <ShareButtons label="Challenge a friend" text={challenge} />
        <div class="split-row onward">
          <button
            type="button"
            class="quiet"
            aria-expanded={isDetailed() ? "true" : "false"}
            onClick={() => setDetailed(!isDetailed())}
          >
            Move by move
          </button>
        </div>
      </div>
      <Show when={isDetailed()}>
        <MoveByMove played={played} />
      </Show>
    </Page>
  );
}
