/** How a table shows a word's score: on its row, and as bonuses still to be earned. */

import type { JSX } from "@solidjs/web";
import { createMemo, For, Show } from "solid-js";
import { counted } from "../../shared/ui/format.ts";
import { createIsPainted } from "../../shared/ui/frames.ts";
import { Prose } from "../../shared/ui/translation.tsx";
import { CARD_MS, forceOf, labelOf, type Tally, totalsOf } from "./payoff.ts";

interface ChipsProps {
  tally: Tally;
  /** While the word is being counted, how many of its cards and bonuses have been. */
  beats?: number;
}

/** A word's working, piece by piece. */
export function Chips(props: ChipsProps): JSX.Element {
  const beats = (): number => props.beats ?? Number.POSITIVE_INFINITY;
  const base = (): number => props.tally.cards.slice(0, beats()).reduce((a, b) => a + b, 0);
  return (
    <>
      {/* Beside three bonuses, a small phone has no room for the noun. */}
      <span class="chip">{props.tally.bonuses.length > 2 ? base() : counted(base(), "point")}</span>
      <For each={props.tally.bonuses} keyed={false}>
        {(bonus, index) => {
          const since = (): number => beats() - props.tally.cards.length - index;
          return (
            <span
              class={[
                "chip",
                "plus" in bonus() ? "addition" : "multiplier",
                { due: since() < 1, hit: since() === 1 },
              ]}
            >
              {labelOf(bonus())}
            </span>
          );
        }}
      </For>
    </>
  );
}

/** "(16 + 20) × 2 × 2", or nothing where the cards' points are the whole story. */
export function sumOf({ cards, bonuses }: Tally): string {
  const base = String(cards.reduce((a, b) => a + b, 0));
  const sum = bonuses.reduce((text, bonus) => {
    if ("plus" in bonus) return `${text} + ${bonus.plus}`;
    return `${/\+ \d+$/.test(text) ? `(${text})` : text} × ${bonus.times}`;
  }, base);
  return sum === base ? "" : sum;
}

interface ScoredWordProps {
  /** Absent until the word is played, since letters that are being spelt may make no word. */
  tally?: Tally;
  beats?: number;
  isDraft: boolean;
  /** Whether the row is tall, with its working spelt out. One row is, so the cards never move. */
  isOpen: boolean;
  /** A button at the end of the row. */
  action?: JSX.Element;
  /** The word's tiles, each with its `data-points` and `--order`, or what stands in for them. */
  children: JSX.Element;
}

/** One row of an `ol.word-rows`. */
export function ScoredWord(props: ScoredWordProps): JSX.Element {
  const totals = createMemo(() => (props.tally ? totalsOf(props.tally) : []));
  const total = (): number => totals()[(props.beats ?? totals().length) - 1] ?? 0;
  const hits = (): number => (props.beats ?? 0) - (props.tally?.cards.length ?? 0);
  return (
    <li
      class={{
        draft: props.isDraft,
        open: props.isOpen,
        counting: props.beats !== undefined,
        // Taking turns between two classes restarts the animation for each bonus.
        "odd-hit": hits() > 0 && hits() % 2 === 1,
        "even-hit": hits() > 0 && hits() % 2 === 0,
      }}
      style={{ "--force": forceOf(total()), "--beat": `${CARD_MS}ms` }}
    >
      {props.children}
      <Show when={props.tally}>
        {(tally) => {
          // The tiles answer the tap. Their count, in fonts that may be new, starts a frame later.
          const isPainted = createIsPainted();
          return (
            <Show when={isPainted()}>
              <Show when={props.isOpen}>
                <span class="chips">
                  <Chips tally={tally()} beats={props.beats} />
                </span>
              </Show>
              <b class="total" translate="no">
                {total()}
              </b>
            </Show>
          );
        }}
      </Show>
      {props.action}
    </li>
  );
}

export interface Aim {
  /** What it takes, such as "3 vowels". */
  name: string;
  worth: string;
  isEarned: boolean;
}

/** Every bonus that a word can earn. Each lights up once the word being spelt has earned it. */
export function Bonuses(props: { aims: readonly Aim[] }): JSX.Element {
  return (
    <ul class="bonuses" aria-label="Bonuses">
      <For each={props.aims} keyed={false}>
        {(aim) => (
          <li class={{ earned: aim().isEarned }}>
            <Prose text={aim().name} /> <b>{aim().worth}</b>
            <span class="sr-only">{aim().isEarned ? ", earned" : ""}</span>
          </li>
        )}
      </For>
    </ul>
  );
}
