import type { JSX } from "@solidjs/web";
import { For } from "solid-js";

export type Row = readonly [label: string, value: string | number];

/** A small table of the rules. */
export function Rows(props: { caption: string; rows: readonly Row[] }): JSX.Element {
  return (
    <table class="rows">
      <caption>{props.caption}</caption>
      <tbody>
        <For each={props.rows}>
          {([label, value]) => (
            <tr>
              <th scope="row">{label}</th>
              <td>{value}</td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
