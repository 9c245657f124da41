import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import {
  ATTEMPT_LIMIT,
  addDays,
  rungsOf,
  startOf,
  type Targets,
  verdictOf,
} from "@wordhand/engine";
import { GAME_IDS, GAMES, RATED_GAME } from "@wordhand/engine/games";
import {
  type Accessor,
  createEffect,
  createMemo,
  createSignal,
  For,
  Loading,
  lazy,
  onSettled,
  Show,
} from "solid-js";
import { ResultBoards } from "../../people/boards/result-boards.tsx";
import { MoveNotice } from "../../people/stats/move-notice.tsx";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { WordReport } from "../../shared/reports/names-and-words.tsx";
import { now, today } from "../../shared/server/clock.ts";
import { streakOf } from "../../shared/server/identity.ts";
import { type FinishedAttempt, finishedAttempts } from "../../shared/storage/finished-attempts.ts";
import { dayName, duration } from "../../shared/ui/format.ts";
import { announce, Page } from "../../shared/ui/page.tsx";
import { AttemptLink, AttemptList, STATUS_LABELS } from "../attempts/attempt-list.tsx";
import { attemptName, type OwnAttempts, ownScores } from "../attempts/own-attempts.ts";
import type { Deal } from "../deals/daily.ts";
import { retryAfter } from "../deals/playing-again.tsx";
import { FinalScore } from "../results/final-score.tsx";
import { celebrateGrade } from "../results/moments.ts";
import { createTally, OwnMoves, RetryButton } from "../results/own-moves.tsx";
import { ReviewOffer } from "../review/offer.tsx";
import { challengeOn } from "../sharing/challenges.ts";
import { Comparison } from "../sharing/comparison.tsx";
import { ShareAttempt } from "../sharing/share-attempt.tsx";
import { positionOf, type SavedGame } from "../table/saved-games.ts";
import { LateNotice } from "./deadlines.tsx";
import { Remark } from "./remark.tsx";

/** A game that has just ended has this long to reach the server, before anything is said of waiting. */
const SENDING_MS = 1500;

const TrophiesWon = lazy(() => import("../../people/trophies/trophies-won.tsx"));

/** Where play goes from here: the streak, the next deal and the other game. */
function Onward(props: { from: GameDay }): JSX.Element {
  const { game, day } = props.from;
  const lead = (): string =>
    streakOf(game) > 0 ? `${streakOf(game)}-day streak · next deal` : "Next deal";
  return (
    <>
      <Show when={day !== today()}>
        <a class="button primary" href={`/play/${gameDayKey({ game, day: today() })}`}>
          Play today's deal
        </a>
      </Show>
      <div class="split-row onward">
        <p class="muted">
          {lead()} in <span role="timer">{duration(startOf(addDays(today(), 1)) - now())}</span>
        </p>
        <For each={GAME_IDS.filter((other) => other !== game)}>
          {(other) => <a href={`/play/${other}`}>Play {GAMES[other].title}</a>}
        </For>
      </div>
    </>
  );
}

interface ResultProps {
  deal: Deal;
  /** It is finished, and stays the same for as long as this is shown. */
  savedGame: SavedGame;
  attempts: OwnAttempts;
  targets: Accessor<Targets | undefined>;
  onDiscard(): void;
}

export default function Result(props: ResultProps): JSX.Element {
  const navigate = useNavigate();
  const { attempts, savedGame, targets } = props;
  const { id, game, moves } = savedGame;
  const position = positionOf(savedGame);
  const { score } = position;
  const tally = createTally(savedGame);
  const attempt = createMemo(() => attempts.list().find((one) => one.id === id));
  const trophies = createMemo(
    () => finishedAttempts().find((one) => one.id === id)?.trophies ?? [],
  );
  const [isFresh, setFresh] = createSignal(navigator.onLine);
  onSettled(() => {
    const timer = setTimeout(() => setFresh(false), SENDING_MS);
    return () => clearTimeout(timer);
  });
  // The score answers the last tap at once, and the rest of the page follows a frame later.
  const [isScoreShown, setScoreShown] = createSignal(false);
  onSettled(() => void requestAnimationFrame(() => setTimeout(() => setScoreShown(true))));
  const status = (): FinishedAttempt["status"] => attempt()?.status ?? "waiting";
  const isSending = (): boolean => isFresh() && status() === "waiting";
  const statusLabel = (): string => (isSending() ? "Sending…" : STATUS_LABELS[status()]);
  const hasAttemptsLeft = (): boolean => attempts.used() < ATTEMPT_LIMIT;

  const heading = (): string => {
    const { number } = props.deal;
    if (!number) return GAMES[game].title;
    return `${game === RATED_GAME ? "" : `${GAMES[game].title} `}No.\u00a0${number}`;
  };
  const summary = createMemo(() => {
    const sent = !isSending() && statusLabel();
    const said = [`Final score ${score}`, sent, verdictOf(GAMES[game], score, targets())];
    return `${said.filter(Boolean).join(". ")}.`;
  });
  createEffect(summary, announce);
  celebrateGrade({ id, game, score }, targets);

  /** The address names the day, or a reload after midnight would leave this deal behind. */
  function playAgain(begin: () => void): void {
    if (props.deal.day !== today()) navigate(`/play/${gameDayKey(props.deal)}`);
    begin();
  }
  const retry = (move: number): void =>
    playAgain(() => retryAfter(props.deal, moves.slice(0, move)));

  return (
    <Page
      wide
      heading={<p class="brand deal-name">{heading()}</p>}
      title={`${dayName(props.deal.day)} · ${attemptName(props.deal, id, attempts)}`}
      badge={
        <Show when={attempt()}>
          {(own) => <p class={["badge", own().status]}>{statusLabel()}</p>}
        </Show>
      }
    >
      <FinalScore game={game} score={score} targets={targets()}>
        <Show when={attempt()}>
          {(own) => (
            <Remark
              isSending={isSending()}
              attempt={own()}
              attempts={attempts}
              trophies={trophies()}
            />
          )}
        </Show>
      </FinalScore>
      <Show when={isScoreShown()}>
        <div class="column">
          <OwnMoves tally={tally} onRetry={hasAttemptsLeft() ? retry : undefined} />
          <div class="result-actions">
            <Show when={attempt()}>
              {(own) => (
                <ShareAttempt
                  attempt={own()}
                  attempts={attempts}
                  deal={props.deal}
                  targets={targets()}
                />
              )}
            </Show>
            <Show
              when={hasAttemptsLeft()}
              fallback={
                <p class="muted">You have used all {ATTEMPT_LIMIT} attempts on this deal.</p>
              }
            >
              <RetryButton tally={tally} onRetry={retry} />
            </Show>
          </div>
          <Onward from={props.deal} />
          <Show when={trophies().length > 0}>
            <Loading>
              <TrophiesWon won={trophies()} />
            </Loading>
          </Show>
          <LateNotice game={game} />
          <MoveNotice />
          <ReviewOffer game={game} />
        </div>
        <div class="column">
          <Show when={challengeOn(props.deal)}>
            {(share) => <Comparison share={share()} on={props.deal} position={position} />}
          </Show>
          <ResultBoards
            on={props.deal}
            own={ownScores(attempts)}
            rungs={rungsOf(GAMES[game], targets())}
          />
          <AttemptList attempts={attempts} deal={props.deal} />
          <div class="actions">
            <Show when={hasAttemptsLeft()}>
              <button type="button" class="button small" onClick={() => playAgain(props.onDiscard)}>
                Try again
              </button>
            </Show>
            <AttemptLink on={props.deal} id={id} />
          </div>
          <WordReport game={game} steps={position.steps} />
        </div>
      </Show>
    </Page>
  );
}
