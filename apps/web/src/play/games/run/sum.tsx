import "./sum.css";
import type { JSX } from "@solidjs/web";
import type { Factors, JokerKind } from "@wordhand/engine/run";
import { Show } from "solid-js";

/** Points × multiplier × boost. A figure that changes is drawn afresh, and so pops. */
export function Sum(props: { factors: Factors }): JSX.Element {
  const factor = (kind: JokerKind): JSX.Element => (
    <span class="factor" data-kind={kind}>
      <Show when={String(props.factors[kind])} keyed>
        {(figure) => <b>{figure}</b>}
      </Show>{" "}
      <small>{kind}</small>
    </span>
  );
  return (
    <p class="run-sum">
      {factor("points")} × {factor("multiplier")}
      <Show when={props.factors.boost > 1}> × {factor("boost")}</Show>
    </p>
  );
}
