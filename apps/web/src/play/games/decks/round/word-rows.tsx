import type { JSX } from "@solidjs/web";
import { scoreWord, WORDS_PER_ROUND } from "@wordhand/engine/decks";
import { Repeat, Show } from "solid-js";
import { Word } from "../../../../shared/words/word.tsx";
import { Tiles } from "../common/cards.tsx";
import { type Play, type Spelling, textOf } from "../common/play.ts";

/** The round's three words: those played, the one being spelt, and those to come. */
export function WordRows(props: { play: Play; onRemove(word: string): void }): JSX.Element {
  return (
    <ol class="word-rows" aria-label="Your words">
      <Repeat count={WORDS_PER_ROUND}>
        {(index) => {
          const isDraft = (): boolean => index === props.play.words.length;
          const spelling = (): Spelling =>
            isDraft() ? props.play.draft : (props.play.words[index] ?? []);
          const word = (): string => textOf(spelling());
          return (
            <li class={{ draft: isDraft() }}>
              <Show
                when={word()}
                fallback={
                  <span class="muted">{isDraft() ? "Tap cards or type" : `Word ${index + 1}`}</span>
                }
              >
                <Word word={word()} unfinished={isDraft()}>
                  <Tiles spelling={spelling()} />
                </Word>
                <b>{scoreWord(word()).points}</b>
              </Show>
              <Show when={index < props.play.words.length}>
                <button
                  type="button"
                  class="icon"
                  aria-label={`Remove ${word()}`}
                  onClick={() => props.onRemove(word())}
                >
                  ×
                </button>
              </Show>
            </li>
          );
        }}
      </Repeat>
    </ol>
  );
}
