import type { JSX } from "@solidjs/web";
import { TROPHIES, TROPHY_IDS, type TrophyId } from "@wordhand/engine/trophies";
import { For, Show } from "solid-js";
import { profile } from "../../shared/server/identity.ts";
import { Badge } from "./badge.tsx";

/** On a result: the trophies that this game has won. A guest is told how to keep them. */
export default function TrophiesWon(props: { won: readonly string[] }): JSX.Element {
  const won = (): TrophyId[] => TROPHY_IDS.filter((id) => props.won.includes(id));
  return (
    <section class="panel trophies-won" role="status" aria-label="Trophies won">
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
      <Show when={profile()?.account === null}>
        <a class="muted" href="/trophies">
          Make an account to keep your trophies
        </a>
      </Show>
    </section>
  );
}
