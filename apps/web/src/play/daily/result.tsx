import type { JSX } from "@solidjs/web";
import { ATTEMPT_LIMIT, addDays, startOf, type Targets, verdictOf } from "@wordhand/engine";
import { GAME_IDS, GAMES, type GameId, positionOf, RATED_GAME } from "@wordhand/engine/games";
import { type Accessor, createEffect, createMemo, createSignal, onSettled, Show } from "solid-js";
import { YourPeople } from "../../people/groups/your-people.tsx";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { now, today } from "../../shared/server/clock.ts";
import { challengeOn } from "../../shared/storage/challenges.ts";
import { streakOf, summaryOf } from "../../shared/storage/current-player.ts";
import { type FinishedAttempt, finishedAttempts } from "../../shared/storage/finished-attempts.ts";
import type { SavedGame } from "../../shared/storage/saved-games.ts";
import { navigate } from "../../shared/ui/address.ts";
import { dayName, duration } from "../../shared/ui/format.ts";
import { createIsPainted } from "../../shared/ui/frames.ts";
import { announce, Page } from "../../shared/ui/page.tsx";
import { STATUS_LABELS } from "../attempts/attempt-list.tsx";
import { attemptName, type OwnAttempts } from "../attempts/own-attempts.ts";
import type { Deal } from "../deals/daily.ts";
import { Ending } from "../results/ending.tsx";
import { FinalScore } from "../results/final-score.tsx";
import { celebrateGrade } from "../results/moments.ts";
import { Challenge } from "../sharing/comparison.tsx";
import { ShareAttempt } from "../sharing/share-attempt.tsx";
import { LateNotice } from "./deadlines.tsx";
import { Remark } from "./remark.tsx";

/** A game that has just ended has this long to reach the server, before anything is said of waiting. */
const SENDING_MS = 1500;

function hasFinished(on: GameDay): boolean {
  return (
    Boolean(summaryOf(on)?.attempts) ||
    finishedAttempts().some((attempt) => gameDayKey(attempt) === gameDayKey(on))
  );
}

/** Where play goes from here: this game in detail, and the next of today's that is still to play. */
function Onward(props: { from: GameDay; id: string }): JSX.Element {
  const { game, day } = props.from;
  const isToPlay = (other: GameId): boolean =>
    (other !== game || day !== today()) && !hasFinished({ game: other, day: today() });
  return (
    <>
      <div class="split-row onward">
        <a class="quiet" href={`/attempts/${gameDayKey(props.from)}/${props.id}`}>
          Move by move
        </a>
        <Show when={[game, ...GAME_IDS].find(isToPlay)} keyed>
          {(next) => (
            <a class="quiet" href={`/play/${gameDayKey({ game: next, day: today() })}`}>
              {next === game ? "Play today's deal" : `Next: ${GAMES[next].title}`}
            </a>
          )}
        </Show>
      </div>
      <p class="muted next-deal">
        New cards in <span role="timer">{duration(startOf(addDays(today(), 1)) - now())}</span>
      </p>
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
  const { attempts, savedGame, targets } = props;
  const { id, game } = savedGame;
  const { score, won } = positionOf(savedGame);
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
  const isScoreShown = createIsPainted();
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
    const said = [`Final score ${score}`, sent, verdictOf(GAMES[game], score, targets(), won)];
    return `${said.filter(Boolean).join(". ")}.`;
  });
  createEffect(summary, announce);
  celebrateGrade({ id, game, score, won }, targets);

  /** The address names the day, or a reload after midnight would leave this deal behind. */
  function playAgain(): void {
    if (props.deal.day !== today()) navigate(`/play/${gameDayKey(props.deal)}`);
    props.onDiscard();
  }

  return (
    <Page
      wide
      heading={<p class="brand deal-name">{heading()}</p>}
      title={`${dayName(props.deal.day)} · ${attemptName(props.deal, id, attempts)}`}
      badge={
        <div class="result-badges">
          <Show when={streakOf(game) > 1}>
            <p class="chip multiplier">{streakOf(game)}-day streak</p>
          </Show>
          <Show when={attempt()}>
            {(own) => <p class={["badge", own().status]}>{statusLabel()}</p>}
          </Show>
        </div>
      }
    >
      <div class="column">
        <FinalScore game={game} score={score} won={won} targets={targets()}>
          <Show when={isScoreShown() && attempt()}>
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
          <Show when={challengeOn(props.deal)}>
            {(share) => <Challenge share={share()} deal={props.deal} attempts={attempts} />}
          </Show>
          <Ending played={{ ...savedGame, day: props.deal.day }} />
        </Show>
      </div>
      <Show when={isScoreShown()}>
        <div class="column">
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
              <button type="button" class="button" onClick={playAgain}>
                Try again
              </button>
            </Show>
          </div>
          <Show when={!isSending()}>
            <YourPeople on={props.deal} />
          </Show>
          <Onward from={props.deal} id={id} />
          <LateNotice game={game} />
        </div>
      </Show>
    </Page>
  );
}
