/** Small components that every game's table uses. */

import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, For, Show } from "solid-js";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { announce } from "../../shared/ui/page.tsx";
import type { Dictionary } from "../../shared/words/dictionary.tsx";

/** A second click this soon after the first is a double click. */
const DOUBLE_CLICK_MS = 400;

let lastPress = Number.NEGATIVE_INFINITY;

/**
 * The gold button that moves the game on. The next screen's appears in the same place, so a double
 * click or a held Enter is ignored rather than pressing both.
 */
export function MainButton(props: { onPress(): void; children: JSX.Element }): JSX.Element {
  function onClick(event: MouseEvent): void {
    if (event.detail > 1 && event.timeStamp - lastPress < DOUBLE_CLICK_MS) return;
    lastPress = event.timeStamp;
    props.onPress();
  }
  return (
    <button
      type="button"
      class="button primary"
      onClick={onClick}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {props.children}
    </button>
  );
}

interface NoticeProps {
  /** Why something was refused, or a warning. */
  warning: string | undefined;
  /** What the line says when there is no warning. */
  hint?: string;
  /** Lets a word that it refused be reported. */
  dictionary?: Dictionary;
  /** Something to do about the warning. */
  children?: JSX.Element;
}

/** The table's one line of advice. */
export function Notice(props: NoticeProps): JSX.Element {
  const warning = createMemo(() => props.warning);
  createEffect(warning, (text) => {
    if (text) announce(text);
  });
  return (
    <div class="notice">
      <Show when={warning()} keyed fallback={<p>{props.hint}</p>}>
        {(text) => (
          <div class="warning">
            {text} {props.children}
            <Show when={props.dictionary?.unknownIn(text)}>
              {(word) => (
                <ReportLink about={{ kind: "missing-word", words: [word()] }}>Report</ReportLink>
              )}
            </Show>
          </div>
        )}
      </Show>
    </div>
  );
}

export function Gauge(props: {
  label: string;
  urgent?: boolean;
  children: JSX.Element;
}): JSX.Element {
  return (
    <dl class={["gauge", { urgent: Boolean(props.urgent) }]}>
      <dt>{props.label}</dt>
      <dd>{props.children}</dd>
    </dl>
  );
}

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
