import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { figure } from "../../../../shared/ui/format.ts";

interface LedgerProps {
  bank: number;
  spend: number;
  /** The plan's, while there is one. It is `null` if it is too soon to say. */
  gain?: number | null;
}

/** The market's sums. */
export function Ledger(props: LedgerProps): JSX.Element {
  const gain = (): number => props.gain ?? 0;
  const written = (): string => `${gain() > 0 ? "+" : ""}${figure(gain())}`;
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
          <dd class={{ gaining: gain() > 0 }}>{props.gain === null ? "…" : written()}</dd>
        </div>
      </Show>
    </dl>
  );
}
