import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { figure } from "../../../../shared/ui/format.ts";

/** The market's sums. `gain` is the plan's, while there is one. */
export function Ledger(props: { bank: number; spend: number; gain?: number }): JSX.Element {
  const gain = (): number => props.gain ?? 0;
  return (
    <dl class="ledger">
      <div>
        <dt>Your bank</dt>
        <dd>{props.bank}</dd>
      </div>
      <div>
        <dt>Total spend</dt>
        <dd>{figure(-props.spend)}</dd>
      </div>
      <div>
        <dt>After lock</dt>
        <dd>{props.bank - props.spend}</dd>
      </div>
      <Show when={props.gain !== undefined}>
        <div>
          <dt>Plan gain</dt>
          <dd class={{ gaining: gain() > 0 }}>{`${gain() > 0 ? "+" : ""}${figure(gain())}`}</dd>
        </div>
      </Show>
    </dl>
  );
}
