import type { JSX } from "@solidjs/web";
import { refuseWord, scoreWord } from "@wordhand/engine/decks";
import { createMemo, For, Show, untrack } from "solid-js";
import { announce } from "../../../../shared/ui/page.tsx";
import { MainButton, Notice } from "../../../table/parts.tsx";
import { createPendingWord } from "../../../table/pending-word.ts";
import { GiveUp } from "../../../table/table-frame.tsx";
import { WordInput } from "../../../table/word-input.tsx";
import { type Play, type ScreenProps, textOf } from "../common/play.ts";
import { Chips, multiplierLabels } from "../common/working.tsx";
import { Deck } from "./deck.tsx";
import {
  deadEnd,
  isFull,
  layDown,
  plannedWords,
  removeWord,
  submitRound,
  type,
  wordsOf,
} from "./moves.ts";
import { WordRows } from "./word-rows.tsx";

export function Round(props: ScreenProps): JSX.Element {
  const draft = createMemo(() => textOf(props.play.draft));
  const words = createMemo(() => wordsOf(props.play), { equals: (a, b) => a.join() === b.join() });
  const total = (): number => words().reduce((sum, word) => sum + scoreWord(word).points, 0);
  const list = createMemo(() => props.dictionary.words.data());
  const deck = createMemo(() => props.state.deck);
  const stuck = createMemo(() => {
    const known = list();
    return known && deadEnd(deck(), words(), known);
  });

  const pendingWord = createPendingWord(
    untrack(() => props.dictionary),
    draft,
    playDraft,
  );

  function judge(play: Play): Play | string {
    const word = textOf(play.draft);
    if (!word) return "Spell a word first: tap cards, or type.";
    const refusal = refuseWord(deck(), wordsOf(play), word, pendingWord.judge());
    if (refusal) return props.dictionary.explain(refusal, word);
    return pendingWord.defer(word) ? play : layDown(play);
  }

  function playWord(move: (play: Play) => Play | string): void {
    const count = words().length;
    props.tryChange(move);
    const word = words()[count];
    if (!word) return;
    const score = scoreWord(word);
    announce(`${[word, ...multiplierLabels(score)].join(", ")}: ${score.points} points.`);
  }

  function playDraft(): void {
    playWord(judge);
  }

  function repeat(word: string): void {
    playWord((play) => {
      const typed = type(play, word);
      return typeof typed === "string" ? typed : judge(typed);
    });
  }

  function advance(): void {
    const said = `Round scored ${total()}. Bank ${props.state.score + total()}.`;
    if (!isFull(props.play)) playDraft();
    else if (props.tryChange(submitRound)) announce(said);
  }

  function remove(word: string): void {
    if (props.tryChange((play) => removeWord(play, word))) announce(`${word} removed.`);
  }

  return (
    <div class="round">
      <div class="writing">
        <WordInput
          label="Your word"
          value={draft()}
          onChange={(letters) => props.tryChange((play) => type(play, letters))}
          onEnter={advance}
        />
        <WordRows play={props.play} onRemove={remove} />
      </div>
      <div class="chips">
        <Show when={!draft()} fallback={<Chips score={scoreWord(draft())} />}>
          <For each={plannedWords(props.play, pendingWord.judge())}>
            {(word) => (
              <button
                type="button"
                class="chip again"
                aria-label={`Play ${word} again`}
                onClick={() => repeat(word)}
              >
                {word}
              </button>
            )}
          </For>
        </Show>
      </div>
      <Notice
        dictionary={props.dictionary}
        warning={props.refusal ?? stuck() ?? props.dictionary.words.error()?.message}
        hint={pendingWord.isWaiting() ? "Fetching the dictionary…" : undefined}
      >
        <Show when={!props.refusal && stuck() && words().length === 0}>
          <GiveUp onGiveUp={props.onGiveUp} />
        </Show>
      </Notice>
      <Deck {...props} />
      <MainButton onPress={advance}>
        {isFull(props.play) ? "Submit Round" : "Play word"}
        <Show when={isFull(props.play) || draft()}>
          <span aria-hidden="true">
            {" "}
            · {isFull(props.play) ? total() : scoreWord(draft()).points}
          </span>
        </Show>
      </MainButton>
    </div>
  );
}
