import type { JSX } from "@solidjs/web";
import { ATTEMPT_LIMIT, type Day, isClosed } from "@wordhand/engine";
import { GAMES, type GameId, positionOf } from "@wordhand/engine/games";
import { createMemo, onSettled, Show } from "solid-js";
import { gameDayKey } from "../../shared/games.ts";
import { now } from "../../shared/server/clock.ts";
import { me } from "../../shared/storage/current-player.ts";
import type { FinishedAttempt } from "../../shared/storage/finished-attempts.ts";
import type { Replayable } from "../../shared/storage/saved-games.ts";
import { navigate } from "../../shared/ui/address.ts";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { dayName } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { AttemptList } from "../attempts/attempt-list.tsx";
import { createOwnAttempts, type OwnAttempts } from "../attempts/own-attempts.ts";
import { createDeal, createTargets, type Deal } from "../deals/daily.ts";
import { isUnderway, retryAfter } from "../deals/playing-again.tsx";
import { VIEWS } from "../games/views.tsx";
import { downloadReplay, Viewer } from "../replays/viewer.tsx";
import { FinalScore } from "../results/final-score.tsx";
import { OwnMoves } from "../results/own-moves.tsx";
import { dismissReview } from "../review/offer.tsx";
import { Review } from "../review/review.tsx";
import { ShareAttempt } from "../sharing/share-attempt.tsx";
import { isPlayable } from "../table/game-view.ts";

function OwnGame(props: {
  deal: Deal;
  attempt: FinishedAttempt;
  attempts: OwnAttempts;
}): JSX.Element {
  const played: Replayable = { ...props.deal, moves: props.attempt.moves };
  const { score, won, steps } = positionOf(played);
  const targets = createTargets(() => props.deal);
  const mayRetry = (): boolean => !isUnderway(props.deal) && props.attempts.used() < ATTEMPT_LIMIT;
  function retry(move: number): void {
    retryAfter(props.deal, played.moves.slice(0, move));
    navigate(`/play/${gameDayKey(props.deal)}`);
  }
  onSettled(() => void (isClosed(props.deal.day, now()) && dismissReview(props.deal)));
  return (
    <>
      <div class="column">
        <FinalScore game={played.game} score={score} won={won} targets={targets()} />
        <Show when={!isClosed(props.deal.day, now())}>
          <OwnMoves played={played} onRetry={mayRetry() ? retry : undefined} />
        </Show>
        <Review played={played} />
        <AttemptList attempts={props.attempts} deal={props.deal} />
      </div>
      <div class="column">
        <Viewer game={played.game} deal={played.deal} steps={steps} />
        <ShareAttempt
          attempt={props.attempt}
          attempts={props.attempts}
          deal={props.deal}
          targets={targets()}
        />
        <p class="links">
          <button type="button" class="link" onClick={() => downloadReplay(played)}>
            Download the replay
          </button>
          <a href={`/boards/${gameDayKey(props.deal)}`}>This day's board</a>
        </p>
      </div>
    </>
  );
}

/** One of the player's own attempts: its moves, its replay and, once its day has closed, its review. */
export default function AttemptPage(props: { game: GameId; day: Day; id: string }): JSX.Element {
  const deal = createDeal(() => props, VIEWS);
  const attempts = createOwnAttempts(() => props);
  const found = createMemo(
    () => {
      const [dealt, attempt] = [deal.data(), attempts.list().find(({ id }) => id === props.id)];
      if (!dealt || !attempt) return undefined;
      const playable = isPlayable({ ...dealt, moves: attempt.moves }, VIEWS[dealt.game]);
      return playable ? { deal: dealt, attempt } : undefined;
    },
    { equals: (a, b) => a?.attempt.id === b?.attempt.id },
  );
  const isMissing = (): boolean => Boolean(deal.data() && (!me() || attempts.query.data()));
  return (
    <Page wide={Boolean(found())} title={`${GAMES[props.game].title} · ${dayName(props.day)}`}>
      <Show
        when={found()}
        keyed
        fallback={
          <Show
            when={isMissing()}
            fallback={
              <Pending query={deal.data() ? attempts.query : deal} label="Fetching your game…" />
            }
          >
            <p class="panel pending">
              This is not one of your games. To show a game to someone, send it with Share.
            </p>
          </Show>
        }
      >
        {(own) => <OwnGame deal={own.deal} attempt={own.attempt} attempts={attempts} />}
      </Show>
    </Page>
  );
}
