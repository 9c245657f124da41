/** A list whose rows can be ticked, so that one button acts on many. */
import type { JSX } from "@solidjs/web";
import { createMemo, createSignal, For, Show } from "solid-js";
import { figure } from "../../shared/ui/format.ts";
import "./operator.css";

/** How many ids the server takes in one request. */
const MOST_AT_ONCE = 200;

export async function inBatches(
  ids: string[],
  send: (ids: string[]) => Promise<unknown>,
): Promise<void> {
  for (let from = 0; from < ids.length; from += MOST_AT_ONCE) {
    await send(ids.slice(from, from + MOST_AT_ONCE));
  }
}

interface SelectionProps<Row> {
  rows: Row[];
  idOf(row: Row): string;
  /** Names a row's tick box for a screen reader. */
  labelOf(row: Row): string;
  /** The buttons that act on the ticked rows. */
  actions(ids: () => string[]): JSX.Element;
  children(row: Row): JSX.Element;
}

export function Selection<Row>(props: SelectionProps<Row>): JSX.Element {
  const [ticked, setTicked] = createSignal<ReadonlySet<string>>(new Set());
  const all = createMemo(() => props.rows.map(props.idOf));
  const chosen = createMemo(() => all().filter((id) => ticked().has(id)));
  const tick = (id: string, on: boolean): void =>
    void setTicked((ids) => new Set(on ? [...ids, id] : [...ids].filter((other) => other !== id)));
  return (
    <>
      <div class="selection-bar">
        <label>
          <input
            type="checkbox"
            checked={chosen().length === all().length}
            onChange={(event) => setTicked(new Set(event.currentTarget.checked ? all() : []))}
          />
          {chosen().length > 0 ? `${figure(chosen().length)} selected` : "Select all"}
        </label>
        <Show when={chosen().length > 0}>{props.actions(chosen)}</Show>
      </div>
      <ul class="listing selection">
        <For each={props.rows}>
          {(row) => (
            <li>
              <input
                type="checkbox"
                aria-label={props.labelOf(row)}
                checked={ticked().has(props.idOf(row))}
                onChange={(event) => tick(props.idOf(row), event.currentTarget.checked)}
              />
              {props.children(row)}
            </li>
          )}
        </For>
      </ul>
    </>
  );
}
