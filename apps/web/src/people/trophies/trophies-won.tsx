import type { JSX } from "@solidjs/web";
import { TROPHIES, TROPHY_IDS, type TrophyId } from "@wordhand/engine/trophies";
import { For, Show } from "solid-js";
import { profile } from "../../shared/server/identity.ts";
import { Badge } from "./badge.tsx";

/** A guest's trophies count, and are shown once there is an account to keep them. */
export function waitingText(count: number): string {
  if (count === 0) return "No trophies are waiting yet";
  return count === 1 ? "1 trophy is waiting for you" : `${count} trophies are waiting for you`;
}

/** On a result: the trophies that this game has won. */
export default function TrophiesWon(props: { won: readonly string[] }): JSX.Element {
  const won = (): TrophyId[] => TROPHY_IDS.filter((id) => props.won.includes(id));
  return (
    <Show when={profile()}>
      {(known) => (
        <section class="panel trophies-won" role="status" aria-label="Trophies won">
          <Show
            when={known().account}
            fallback={
              <p>
                <b>{waitingText(Math.max(known().trophies, won().length))}</b>
                <br />
                <a href="/trophies">Sign in to see</a>
              </p>
            }
          >
            <h2>{won().length === 1 ? "Trophy won" : `${won().length} trophies won`}</h2>
            <ul>
              <For each={won()}>
                {(id, index) => (
                  <li style={{ "--order": index() }}>
                    <a href="/trophies">
                      <Badge id={id} />
                      {TROPHIES[id].name}
                    </a>
                  </li>
                )}
              </For>
            </ul>
          </Show>
        </section>
      )}
    </Show>
  );
}
