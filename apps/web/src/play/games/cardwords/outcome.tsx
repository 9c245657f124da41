import "./outcome.css";
import type { JSX } from "@solidjs/web";
import type { Targets } from "@wordhand/engine";
import { MEDALS, medalFor, outcome, scoreFor, WINNING_SCORE } from "@wordhand/engine/cardwords";
import { createMemo, For, Show } from "solid-js";

/** Won or lost, and each medal with the score that it asks for on this deal. */
export default function Outcome(props: {
  score: number;
  targets: Targets | undefined;
}): JSX.Element {
  const everyday = createMemo(() => props.targets?.everyday ?? null);
  return (
    <div class="outcome">
      <p role="status">{outcome(props.score, everyday())}</p>
      <Show when={everyday()} fallback={<small>{WINNING_SCORE} wins.</small>}>
        {(best) => (
          <ul aria-label="Medals">
            <For each={MEDALS.toReversed()}>
              {(medal) => (
                <li
                  class={[medal.name, { reached: props.score >= scoreFor(medal, best()) }]}
                  aria-current={medal === medalFor(props.score, best()) ? "true" : undefined}
                >
                  <i />
                  <small>
                    {medal.name} <b>{scoreFor(medal, best())}</b>
                  </small>
                </li>
              )}
            </For>
          </ul>
        )}
      </Show>
    </div>
  );
}
