import "./sharing.css";
import type { JSX } from "@solidjs/web";
import type { OutlineRound } from "@wordhand/engine";
import { For, Repeat, Show } from "solid-js";

/** A round's words as blank cards: their lengths and multipliers, and no letter. */
export function Marks(props: { round: OutlineRound }): JSX.Element {
  return (
    <span class="marks">
      <For each={props.round.words} fallback={<small>Pass</small>}>
        {({ length, multiplier }) => (
          <span class={{ boosted: multiplier > 1 }}>
            <span class="sr-only">{length} letters </span>
            <Repeat count={length}>{() => <i />}</Repeat>
            <Show when={multiplier > 1}>
              <small>×{multiplier}</small>
            </Show>
          </span>
        )}
      </For>
    </span>
  );
}
