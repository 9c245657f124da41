import { dynamic, type JSX } from "@solidjs/web";
import { addDays } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { For, Loading, Show } from "solid-js";
import { createOwnAttempts } from "../../play/attempts/own-attempts.ts";
import { LateNotice } from "../../play/daily/deadlines.tsx";
import { isUnderway } from "../../play/deals/playing-again.tsx";
import { VIEWS } from "../../play/games/views.tsx";
import { ReviewOffer } from "../../play/review/offer.tsx";
import { savedGameAt } from "../../play/table/saved-games.ts";
import { isNewTo, TutorialOffer } from "../../play/table/tutorial-offer.tsx";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { profile, streakOf } from "../../shared/server/identity.ts";
import { counted } from "../../shared/ui/format.ts";

function LetterCard(props: { card: string; order: number }): JSX.Element {
  return (
    <span class="card" style={{ "--order": props.order }}>
      <span class="letter">{props.card}</span>
    </span>
  );
}

/** Today's state of one game, and the way into it. */
export function GameCard(props: { game: GameId }): JSX.Element {
  const on = (): GameDay => ({ game: props.game, day: today() });
  const yesterday = (): GameDay => ({ game: props.game, day: addDays(today(), -1) });
  const Card = dynamic(() => VIEWS[props.game].cover.Card ?? LetterCard);
  const attempts = createOwnAttempts(on, () => profile()?.lastDays[props.game] === today());

  function state(): string {
    if (attempts.best() !== undefined) return `Best ${attempts.best()}`;
    if (attempts.list().some(({ status }) => status === "waiting")) return "Waiting to send";
    return isUnderway(on()) ? "In play" : "Not played";
  }

  function action(): string {
    if (isUnderway(on())) return "Continue";
    if (savedGameAt(gameDayKey(on()))) return "See your result";
    return attempts.list().length > 0 ? "Play again" : "Play";
  }

  return (
    <section class="panel game-card" aria-label={RULES[props.game].title}>
      <div class="fan" aria-hidden="true" translate="no">
        <Loading>
          <For each={VIEWS[props.game].cover.fan}>
            {(card, index) => <Card card={card} order={index()} />}
          </For>
        </Loading>
      </div>
      <h2>{RULES[props.game].title}</h2>
      <p class="muted">{RULES[props.game].description}</p>
      <dl class="ledger">
        <div>
          <dt>Today</dt>
          <dd>{state()}</dd>
        </div>
        <div>
          <dt>Streak</dt>
          <dd>{counted(streakOf(props.game), "day")}</dd>
        </div>
      </dl>
      <a
        class="button primary"
        href={`/play/${isUnderway(yesterday()) ? gameDayKey(on()) : props.game}`}
      >
        {action()}
      </a>
      <Show when={isUnderway(yesterday())}>
        <a class="button" href={`/play/${gameDayKey(yesterday())}`}>
          Finish yesterday's game
        </a>
      </Show>
      <LateNotice game={props.game} />
      <ReviewOffer game={props.game} />
      <div class="actions">
        <a class="button small" href={`/practice/${props.game}`}>
          Practice
        </a>
        <a class="button small" href={`/archive/${props.game}`}>
          Archive
        </a>
      </div>
      <Show when={isNewTo(props.game)}>
        <TutorialOffer game={props.game} />
      </Show>
    </section>
  );
}
