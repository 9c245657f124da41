/** The middle of a hand's screen: one word with its count, and the words laid down. */
import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import { LONGEST_WORD, type WordScore } from "@wordhand/engine/run";
import { For, Show } from "solid-js";
import { WordCards } from "../../../shared/ui/letter-cards.tsx";
import { Word } from "../../../shared/words/word.tsx";
import { CARD_MS } from "../../table/payoff.ts";
import { type Spelling, textOf } from "../../table/rack.ts";
import type { Count } from "./count.ts";
import { Sum } from "./sum.tsx";

interface StageProps {
  spelling: Spelling;
  isDraft: boolean;
  isCounting: boolean;
  count: Count | undefined;
  /** What it says while it has no word. */
  prompt: string;
}

export function Stage(props: StageProps): JSX.Element {
  const word = (): string => textOf(props.spelling);
  return (
    <div
      class={["run-stage", { draft: props.isDraft, counting: props.isCounting }]}
      style={{ "--beat": `${CARD_MS}ms` }}
    >
      <Word word={word()} unfinished={props.isDraft}>
        <WordCards
          word={word()}
          cards={props.spelling.map(({ card }) => card)}
          slots={props.isDraft ? LONGEST_WORD : 0}
        />
      </Word>
      <Show when={props.count} fallback={<p class="prompt">{props.prompt}</p>}>
        {(count) => (
          <div class="count">
            <Sum factors={count().factors} />
            {/* A total that changes is drawn afresh, and so lands again. */}
            <Show when={!props.isDraft && writtenPoints(count().total)} keyed>
              {(total) => (
                <b class="total" translate="no">
                  {total}
                </b>
              )}
            </Show>
          </div>
        )}
      </Show>
    </div>
  );
}

interface LaidWordsProps {
  words: readonly WordScore[];
  /** The same words as the one being spelt would leave them. */
  ifPlayed: readonly WordScore[];
  /** The last word's points that have yet to be counted. */
  uncounted: number;
  onRemove(word: string): void;
}

export function LaidWords(props: LaidWordsProps): JSX.Element {
  return (
    <ol class="laid-words" aria-label="Your words">
      <For each={props.words} keyed={false}>
        {(score, at) => {
          const change = (): number => (props.ifPlayed[at]?.points ?? 0) - score().points;
          const uncounted = (): number => (at === props.words.length - 1 ? props.uncounted : 0);
          return (
            <li>
              <span>
                <Word word={score().word} />{" "}
                <b translate="no">
                  <Show when={change()} fallback={writtenPoints(score().points - uncounted())}>
                    <span class={change() > 0 ? "rises" : "falls"}>
                      {change() > 0 ? "↑" : "↓"}
                      {writtenPoints(score().points + change())}
                    </span>
                  </Show>
                </b>
              </span>
              <button
                type="button"
                class="icon"
                aria-label={`Remove ${score().word}`}
                onClick={() => props.onRemove(score().word)}
              >
                ×
              </button>
            </li>
          );
        }}
      </For>
    </ol>
  );
}
