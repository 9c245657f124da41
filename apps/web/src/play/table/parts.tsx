/** Small components that every game's table uses. */

import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import { createEffect, createMemo, For, Show, untrack } from "solid-js";
import { isSoundOfferDue, SoundOffer } from "../../shared/effects/sound-offer.tsx";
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
        {props.points === undefined ? "" : ` · ${writtenPoints(props.points)}`}
      </span>
    </button>
  );
}

export function DeleteIcon(): JSX.Element {
  return (
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M8.5 5H21v14H8.5L2 12zM11.5 9l6 6m0-6-6 6" />
    </svg>
  );
}

interface ControlsProps {
  onShuffle(): void;
  onDelete(): void;
  /** The main button. */
  children: JSX.Element;
}

/** The row below the cards: the main button, between two small ones. */
export function Controls(props: ControlsProps): JSX.Element {
  function shuffle(): void {
    props.onShuffle();
    announce("Shuffled.");
  }
  return (
    <div class="controls" data-quick-taps>
      <button type="button" class="button" aria-label="Shuffle" title="Shuffle" onClick={shuffle}>
        <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3m0 4 3 3-3 3" />
        </svg>
      </button>
      {props.children}
      <button
        type="button"
        class="button"
        aria-label="Delete"
        title="Delete"
        onClick={() => props.onDelete()}
      >
        <DeleteIcon />
      </button>
    </div>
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
            <span aria-live="polite">
              <Prose text={props.hint} />
            </span>{" "}
            <Show when={isSoundOfferDue()}>
              <SoundOffer />
            </Show>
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
