import type { JSX } from "@solidjs/web";
import { addDays } from "@wordhand/engine";
import { Show } from "solid-js";
import * as v from "valibot";
import { today } from "../../shared/server/clock.ts";
import { profile } from "../../shared/storage/current-player.ts";
import { playerSignal } from "../../shared/storage/player-storage.ts";

const QUIET_DAYS = 14;

const quietUntil = playerSignal("keep-games", v.string(), "");

/** A browser can drop a guest's cookie, so a guest with some days of play is offered an account. */
export function KeepGamesOffer(): JSX.Element {
  const putOff = (): void => quietUntil.update(() => addDays(today(), QUIET_DAYS));
  return (
    <Show when={profile()?.offerAccount && quietUntil.value() <= today()}>
      <section class="panel gilt" aria-label="Keep your games">
        <h2>Keep your games</h2>
        <p class="muted">If this browser forgets you, they go too.</p>
        <div class="actions">
          <button type="button" class="button small" onClick={putOff}>
            Not now
          </button>
          <a class="button small mint" href="/account">
            Keep them safe
          </a>
        </div>
      </section>
    </Show>
  );
}
