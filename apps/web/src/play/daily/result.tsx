import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { ATTEMPT_LIMIT } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { createEffect, createMemo, Loading, lazy, Show } from "solid-js";
import { ResultBoards } from "../../people/boards/result-boards.tsx";
import { MoveNotice } from "../../people/stats/move-notice.tsx";
import { WordReport } from "../../shared/reports/names-and-words.tsx";
import { today } from "../../shared/server/clock.ts";
import { type FinishedAttempt, finishedAttempts } from "../../shared/storage/finished-attempts.ts";
import { announce, Page } from "../../shared/ui/page.tsx";
import { AttemptLink, AttemptList, STATUS_LABELS } from "../attempts/attempt-list.tsx";
import { createOwnAttempts } from "../attempts/own-attempts.ts";
import { createTargets, type Deal } from "../deals/daily.ts";
import { VIEWS } from "../games/views.tsx";
import { FinalScore } from "../replays/final-score.tsx";
import { ReviewOffer } from "../review/offer.tsx";
import { challengeOn } from "../sharing/challenges.ts";
import { Comparison } from "../sharing/comparison.tsx";
import { ShareAttempt } from "../sharing/share-attempt.tsx";
import { positionOf, type SavedGame } from "../table/saved-games.ts";

const TrophiesWon = lazy(() => import("../../people/trophies/trophies-won.tsx"));

interface ResultProps {
  deal: Deal;
  savedGame: SavedGame;
  onDiscard(): void;
}

function remarkOn(
  attempt: FinishedAttempt | undefined,
  best: number | undefined,
): string | undefined {
  if (attempt?.status === "waiting") return "Kept on this device, and sent as soon as it can be.";
  if (attempt?.status === "unranked")
    return "This day has closed, so the score is kept but not ranked.";
  if (attempt?.status === "refused") return attempt.reason;
  return attempt?.score === best ? "Your best on this deal." : `Your best on this deal is ${best}.`;
}

export default function Result(props: ResultProps): JSX.Element {
  const navigate = useNavigate();
  const View = VIEWS[props.deal.game];
  const attempts = createOwnAttempts(() => props.deal);
  const targets = createTargets(() => props.deal);
  const position = createMemo(() => positionOf(props.savedGame));
  const index = (): number => attempts.list().findIndex(({ id }) => id === props.savedGame.id);
  const attempt = (): FinishedAttempt | undefined => attempts.list()[index()];
  const trophies = createMemo(
    () => finishedAttempts().find(({ id }) => id === props.savedGame.id)?.trophies ?? [],
  );
  const summary = createMemo(
    () => `Final score ${position().score}. ${STATUS_LABELS[attempt()?.status ?? "waiting"]}.`,
  );
  createEffect(summary, announce);

  function playToday(): void {
    navigate(`/play/${props.deal.game}`);
    props.onDiscard();
  }

  function tryAgain(): void {
    if (props.deal.day !== today()) navigate(`/play/${props.deal.game}/${props.deal.day}`);
    props.onDiscard();
  }

  return (
    <Page
      wide
      title={`${GAMES[props.deal.game].title}${attempt() ? ` · attempt ${index() + 1}` : ""}`}
      badge={
        <Show when={attempt()}>
          {(own) => <p class={["badge", own().status]}>{STATUS_LABELS[own().status]}</p>}
        </Show>
      }
    >
      <div class="column">
        <FinalScore game={props.deal.game} score={position().score} targets={targets()}>
          <Show when={attempt()}>
            <p class="muted">{remarkOn(attempt(), attempts.best())}</p>
          </Show>
        </FinalScore>
        <Show when={attempt()}>
          {(own) => <ShareAttempt attempt={own()} deal={props.deal} targets={targets()} />}
        </Show>
        <Show when={trophies().length > 0}>
          <Loading>
            <TrophiesWon won={trophies()} />
          </Loading>
        </Show>
        <Show when={challengeOn(props.deal)}>
          {(share) => <Comparison share={share()} on={props.deal} position={position()} />}
        </Show>
        <div class="actions">
          <Show when={attempts.list().length < ATTEMPT_LIMIT}>
            <button type="button" class="button" onClick={tryAgain}>
              Try again
            </button>
          </Show>
          <Show when={props.deal.day !== today()}>
            <button type="button" class="button primary" onClick={playToday}>
              Play today's deal
            </button>
          </Show>
        </div>
        <MoveNotice />
        <ReviewOffer game={props.deal.game} />
        <section class="panel" aria-label="This game">
          <View.Working steps={position().steps} />
          <AttemptLink on={props.deal} id={props.savedGame.id} />
          <WordReport game={props.deal.game} steps={position().steps} />
        </section>
      </div>
      <div class="column">
        <ResultBoards on={props.deal} best={attempts.best()} />
        <AttemptList attempts={attempts} deal={props.deal} />
      </div>
    </Page>
  );
}
