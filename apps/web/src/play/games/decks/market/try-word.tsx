import type { JSX } from "@solidjs/web";
import { listLetters, take } from "@wordhand/engine";
import { LONGEST_WORD, refuseWord, SHORTEST_WORD, scoreWord } from "@wordhand/engine/decks";
import { Show } from "solid-js";
import { announce } from "../../../../shared/ui/page.tsx";
import type { Dictionary } from "../../../../shared/words/dictionary.tsx";
import { WordInput } from "../../../table/word-input.tsx";

/** Says what a word would score, and whether the deck can spell it. */
export function describeWord(
  word: string,
  deck: string,
  dictionary: Dictionary,
): string | undefined {
  if (word.length < SHORTEST_WORD) return undefined;
  const list = dictionary.words.data() ?? { has: () => true };
  const refusal = refuseWord(word, [], word, list);
  if (refusal) return dictionary.explain(refusal, word);
  const { lacking } = take(deck, word);
  const { points } = scoreWord(word);
  return lacking
    ? `${word} needs ${listLetters(lacking)}, and would score ${points}.`
    : `${word} fits your deck, and scores ${points}.`;
}

interface TryWordProps {
  word: string;
  verdict: string | undefined;
  /** Whether tapping a card spells, as it must where there is no keyboard. */
  spelling: boolean;
  onChange(word: string): void;
  onToggle(): void;
}

export function TryWord(props: TryWordProps): JSX.Element {
  return (
    <div class="try-word writing">
      <button
        type="button"
        aria-pressed={props.spelling ? "true" : "false"}
        onClick={() => props.onToggle()}
      >
        {props.spelling ? "Done" : "Try a word"}
      </button>
      <WordInput
        label="Word to try"
        value={props.word}
        onChange={(word) => props.onChange(word.slice(0, LONGEST_WORD))}
        onEnter={() => props.verdict && announce(props.verdict)}
      />
      <span class="tried">{props.word}</span>
      <Show when={props.word}>
        <b>{scoreWord(props.word).points}</b>
        <button
          type="button"
          class="icon"
          aria-label={props.spelling ? "Delete letter" : "Clear word"}
          onClick={() => props.onChange(props.spelling ? props.word.slice(0, -1) : "")}
        >
          {props.spelling ? "←" : "×"}
        </button>
      </Show>
    </div>
  );
}
