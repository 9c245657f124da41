import type { JSX } from "@solidjs/web";
import { figure } from "../../../../shared/ui/format.ts";

export function Ledger(props: { bank: number; spend: number }): JSX.Element {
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
    </dl>
  );
}
