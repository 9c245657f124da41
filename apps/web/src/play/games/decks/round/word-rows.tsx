import type { JSX } from "@solidjs/web";
import { scoreWord, WORDS_PER_ROUND } from "@wordhand/engine/decks";
import { createMemo, Repeat, Show } from "solid-js";
import { WordCards } from "../../../../shared/ui/letter-cards.tsx";
import { Word } from "../../../../shared/words/word.tsx";
import { ScoredWord } from "../../../table/scored-word.tsx";
import { type Play, type Spelling, textOf } from "../common/play.ts";
import { tallyOf } from "../common/tally.ts";

interface WordRowsProps {
  play: Play;
  /** How far the latest word has been counted. */
  beats: number | undefined;
  onRemove(word: string): void;
  /** What the next word's row holds until a letter is put in it. */
  children: JSX.Element;
}

/** The round's three words: those played, the one being spelt, and those to come. */
export function WordRows(props: WordRowsProps): JSX.Element {
  const played = (): number => props.play.words.length;
  // A played word keeps its working open until the next is begun.
  const open = (): number => (props.play.draft.length > 0 ? played() : Math.max(0, played() - 1));
  return (
    <ol class="word-rows" aria-label="Your words">
      <Repeat count={WORDS_PER_ROUND}>
        {(index) => {
          const isDraft = createMemo(() => index === played());
          const spelling = (): Spelling =>
            isDraft() ? props.play.draft : (props.play.words[index] ?? []);
          const word = createMemo(() => textOf(spelling()));
          const tally = createMemo(() => tallyOf(scoreWord(word())));
          return (
            <ScoredWord
              tally={tally()}
              beats={index === played() - 1 ? props.beats : undefined}
              isDraft={isDraft()}
              isOpen={index === open()}
              action={
                <Show when={index < played()}>
                  <button
                    type="button"
                    class="icon"
                    aria-label={`Remove ${word()}`}
                    onClick={() => props.onRemove(word())}
                  >
                    ×
                  </button>
                </Show>
              }
            >
              <Show
                when={word()}
                fallback={
                  <span class="empty">{isDraft() ? props.children : `Word ${index + 1}`}</span>
                }
              >
                <Word word={word()} unfinished={isDraft()}>
                  <WordCards word={word()} cards={spelling().map(({ card }) => card)} />
                </Word>
              </Show>
            </ScoredWord>
          );
        }}
      </Repeat>
    </ol>
  );
}
