/** Small components that every game's table uses. */

import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, For, Show, untrack } from "solid-js";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { announce } from "../../shared/ui/page.tsx";
import { Prose } from "../../shared/ui/translation.tsx";
import type { Dictionary } from "../../shared/words/dictionary.tsx";
import { onEnter } from "./keys.ts";

interface MainButtonProps {
  onPress(): void;
  /** Whether it is not gold, because pressing it would only be told why not. */
  isDim?: boolean;
  /** What pressing it scores. */
  points?: number;
  /** Whether Enter presses it without its having the focus. */
  takesEnter?: boolean;
  children: JSX.Element;
}

/** The gold button that moves the game on. */
export function MainButton(props: MainButtonProps): JSX.Element {
  if (untrack(() => props.takesEnter)) onEnter(() => props.onPress());
  return (
    <button
      type="button"
      class={["button", { primary: !props.isDim }]}
      onClick={() => props.onPress()}
    >
      {props.children}
      <span aria-hidden="true" translate="no">
        {props.points === undefined ? "" : ` · ${props.points}`}
      </span>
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
  /** What enters a word in place of the refused one, if the cards allow it. */
  respell?(word: string): (() => void) | undefined;
  /** Something to do about the warning. */
  children?: JSX.Element;
}

/** The table's one line of advice. */
export function Notice(props: NoticeProps): JSX.Element {
  const warning = createMemo(() => props.warning);
  createEffect(warning, (text) => {
    if (text) announce(text);
  });
  const respelling = createMemo(() => {
    const word = props.dictionary?.britishIn(warning());
    if (!word) return undefined;
    const enter = props.respell?.(word);
    return enter && { word, enter };
  });
  return (
    <div class="notice">
      <Show
        when={warning()}
        keyed
        fallback={
          <p>
            <Prose text={props.hint} />
          </p>
        }
      >
        {(text) => (
          <div class="warning">
            <Prose text={text} /> {props.children}
            <Show when={respelling()} keyed>
              {({ word, enter }) => (
                <button type="button" class="link" onClick={enter}>
                  <Prose text={`Use ${word}`} />
                </button>
              )}
            </Show>
            <Show when={!respelling() && props.dictionary?.unknownIn(text)}>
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
      <dd translate="no">{props.children}</dd>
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
              <th scope="row">
                <Prose text={label} />
              </th>
              <td>{value}</td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
