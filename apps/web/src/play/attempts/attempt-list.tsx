import type { JSX } from "@solidjs/web";
import { ATTEMPT_LIMIT, isClosed } from "@wordhand/engine";
import { type Played, positionOf } from "@wordhand/engine/games";
import { createSignal, For, Show } from "solid-js";
import { gameDayKey } from "../../shared/games.ts";
import { now } from "../../shared/server/clock.ts";
import { me } from "../../shared/storage/current-player.ts";
import type { FinishedAttempt } from "../../shared/storage/finished-attempts.ts";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { figure } from "../../shared/ui/format.ts";
import type { Deal } from "../deals/daily.ts";
import { VIEWS } from "../games/views.tsx";
import { isPlayable } from "../table/game-view.ts";
import { bestAttempt, type OwnAttempts } from "./own-attempts.ts";

export const STATUS_LABELS: Record<FinishedAttempt["status"], string> = {
  waiting: "Waiting to send",
  ranked: "Verified",
  unranked: "Verified, unranked",
  refused: "Not counted",
};

function AttemptDetail(props: { attempt: FinishedAttempt; deal: Deal }): JSX.Element {
  const played = (): Played => ({ ...props.deal, moves: props.attempt.moves });
  const View = VIEWS[props.deal.game];
  return (
    <div class="attempt-detail">
      <Show when={props.attempt.reason}>
        <p class="warning">{props.attempt.reason}</p>
      </Show>
      <Show when={isPlayable(played(), View)}>
        <View.Working steps={positionOf(played()).steps} />
        <a class="button small" href={`/attempts/${gameDayKey(props.deal)}/${props.attempt.id}`}>
          {isClosed(props.deal.day, now()) ? "Review this game" : "Watch the replay"}
        </a>
      </Show>
    </div>
  );
}

export function AttemptList(props: { attempts: OwnAttempts; deal: Deal }): JSX.Element {
  const [openId, setOpenId] = createSignal<string>();
  const isLoading = (): boolean => Boolean(me()) && !props.attempts.query.data();
  const noteOn = ({ id, status }: FinishedAttempt): string =>
    id === bestAttempt(props.attempts.list())?.id ? "Best" : STATUS_LABELS[status];
  return (
    <section class="panel" aria-labelledby="attempts-title">
      <header class="split-row">
        <h2 id="attempts-title">Your attempts</h2>
        <span class="muted">
          {props.attempts.used()} of {ATTEMPT_LIMIT}
        </span>
      </header>
      <Show
        when={props.attempts.list().length > 0}
        fallback={
          <Show when={isLoading()} fallback={<p class="muted">None yet. Your best one counts.</p>}>
            <Pending query={props.attempts.query} label="Fetching your attempts…" />
          </Show>
        }
      >
        <ol class="attempts ruled">
          <For each={props.attempts.list()} keyed={(attempt) => attempt.id}>
            {(attempt, index) => {
              const isOpen = (): boolean => openId() === attempt().id;
              return (
                <li>
                  <button
                    type="button"
                    aria-expanded={isOpen() ? "true" : "false"}
                    onClick={() => setOpenId(isOpen() ? undefined : attempt().id)}
                  >
                    <span>Attempt {index() + 1}</span> <small>{noteOn(attempt())}</small>{" "}
                    <b>{figure(attempt().score)}</b>
                  </button>
                  <Show when={isOpen()}>
                    <AttemptDetail attempt={attempt()} deal={props.deal} />
                  </Show>
                </li>
              );
            }}
          </For>
        </ol>
      </Show>
    </section>
  );
}
