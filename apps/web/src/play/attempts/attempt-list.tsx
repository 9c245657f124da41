import type { JSX } from "@solidjs/web";
import { ATTEMPT_LIMIT, isClosed } from "@wordhand/engine";
import { createSignal, For, Show } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { now } from "../../shared/server/clock.ts";
import { me } from "../../shared/server/identity.ts";
import type { FinishedAttempt } from "../../shared/storage/finished-attempts.ts";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { figure } from "../../shared/ui/format.ts";
import type { Deal } from "../deals/daily.ts";
import { VIEWS } from "../games/views.tsx";
import { isPlayable, positionOf } from "../table/saved-games.ts";
import { bestAttempt, type OwnAttempts } from "./own-attempts.ts";

export const STATUS_LABELS: Record<FinishedAttempt["status"], string> = {
  waiting: "Waiting to send",
  ranked: "Verified",
  unranked: "Verified, unranked",
  refused: "Not counted",
};

function AttemptLink(props: { on: GameDay; id: string }): JSX.Element {
  return (
    <a class="button small" href={`/attempts/${gameDayKey(props.on)}/${props.id}`}>
      {isClosed(props.on.day, now()) ? "Review this game" : "Watch the replay"}
    </a>
  );
}

function AttemptDetail(props: { attempt: FinishedAttempt; deal: Deal }): JSX.Element {
  const played = (): Parameters<typeof positionOf>[0] => ({
    ...props.deal,
    moves: props.attempt.moves,
  });
  const View = VIEWS[props.deal.game];
  return (
    <div class="attempt-detail">
      <Show when={props.attempt.reason}>
        <p class="warning">{props.attempt.reason}</p>
      </Show>
      <Show when={isPlayable(played(), View)}>
        <View.Working steps={positionOf(played()).steps} />
        <AttemptLink on={props.deal} id={props.attempt.id} />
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
        <ol class="attempts">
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
