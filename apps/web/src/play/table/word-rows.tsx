import type { JSX } from "@solidjs/web";
import { LONGEST_WORD, WORDS_PER_ROUND } from "@wordhand/engine/decks";
import { createMemo, Repeat, Show } from "solid-js";
import { WordCards } from "../../shared/ui/letter-cards.tsx";
import { Word } from "../../shared/words/word.tsx";
import type { Tally } from "./payoff.ts";
import { type Rack, type Spelling, textOf } from "./rack.ts";
import { ScoredWord } from "./scored-word.tsx";

const NO_WORD: Spelling = [];

interface WordRowsProps {
  rack: Rack;
  /** The score of a word that has been laid down in a row. */
  tallyOf(word: string, row: number): Tally;
  /** How far the latest word has been counted. */
  beats: number | undefined;
  onRemove(word: string): void;
  /** Something to offer in the next word's row, until a letter is put there. */
  offer?: JSX.Element;
}

/** A rack's three words: those laid down, the one being spelt into its slots, and those to come. */
export function WordRows(props: WordRowsProps): JSX.Element {
  const laid = createMemo(() => props.rack.words.length);
  // A word keeps its working open until the next is begun.
  const open = createMemo(() => (props.rack.draft.length > 0 ? laid() : Math.max(0, laid() - 1)));
  const offer = createMemo(() => props.offer);
  return (
    <ol class="word-rows" aria-label="Your words">
      <Repeat count={WORDS_PER_ROUND}>
        {(row) => {
          const isDraft = createMemo(() => row === laid());
          const isLaid = createMemo(() => row < laid());
          const spelling = createMemo(() =>
            isDraft() ? props.rack.draft : (props.rack.words[row] ?? NO_WORD),
          );
          const word = createMemo(() => textOf(spelling()));
          const cards = createMemo(() => spelling().map(({ card }) => card));
          const tally = createMemo(() => (isLaid() ? props.tallyOf(word(), row) : undefined));
          return (
            <ScoredWord
              tally={tally()}
              beats={row === laid() - 1 ? props.beats : undefined}
              isDraft={isDraft()}
              isOpen={row === open()}
              action={
                <Show when={isLaid()}>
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
              <Show when={row <= laid()} fallback={<span class="empty">Word {row + 1}</span>}>
                <Show when={word() || !offer()} fallback={offer()}>
                  <Word word={word()} unfinished={isDraft()}>
                    <WordCards word={word()} cards={cards()} slots={isDraft() ? LONGEST_WORD : 0} />
                  </Word>
                </Show>
              </Show>
            </ScoredWord>
          );
        }}
      </Repeat>
    </ol>
  );
}
