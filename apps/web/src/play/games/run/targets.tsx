/** The six targets as a row of chips, and the house rules that go with them. */
import "./targets.css";
import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import { type Deal, HOUSE_RULES, handsIn, type State } from "@wordhand/engine/run";
import { For, Show } from "solid-js";
import { Prose } from "../../../shared/ui/translation.tsx";

type Outcome = "won" | "lost" | "now" | "not reached";

export function Targets(props: { deal: Deal; steps: State["steps"] }): JSX.Element {
  function outcomeOf(at: number): Outcome {
    const banked = handsIn(props.steps);
    const hand = banked[at];
    if (hand) return hand.points >= hand.target ? "won" : "lost";
    const isAlive = banked.every(({ points, target }) => points >= target);
    return isAlive && at === banked.length ? "now" : "not reached";
  }
  return (
    <ol class="run-targets" aria-label="Targets">
      <For each={props.deal.hands} keyed={false}>
        {(hand, at) => (
          <li data-hand={outcomeOf(at)} aria-current={outcomeOf(at) === "now" ? "step" : undefined}>
            {writtenPoints(hand().target)}
            <span class="sr-only">, {outcomeOf(at)}</span>
            <Show when={hand().rule}>
              <span class="rule-mark" role="img" aria-label="with a house rule">
                !
              </span>
            </Show>
          </li>
        )}
      </For>
    </ol>
  );
}

/** The house rules of the hands from number `from`, counting from 0, and before `until`. */
export function HouseRules(props: { deal: Deal; from: number; until?: number }): JSX.Element {
  return (
    <div class="house-rules">
      <For each={props.deal.hands} keyed={false}>
        {(hand, at) => (
          <Show when={at >= props.from && at < (props.until ?? Infinity) && hand().rule}>
            {(rule) => (
              <p class={{ now: at === props.from }}>
                <span class="rule-mark" aria-hidden="true">
                  !
                </span>{" "}
                {at === props.from ? "House rule" : `Hand ${at + 1}`}:{" "}
                <Prose text={HOUSE_RULES[rule()].text} />
              </p>
            )}
          </Show>
        )}
      </For>
    </div>
  );
}
