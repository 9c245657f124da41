import "./round.css";
import type { JSX } from "@solidjs/web";
import { refuseWord, scoreWord } from "@wordhand/engine/decks";
import { createMemo, For, Show, untrack } from "solid-js";
import { cue } from "../../../../shared/effects/effects.ts";
import { announce } from "../../../../shared/ui/page.tsx";
import { GiveUp } from "../../../table/menu.tsx";
import { MainButton, Notice } from "../../../table/parts.tsx";
import { type Payoff, spoken } from "../../../table/payoff.ts";
import { createPendingWord } from "../../../table/pending-word.ts";
import { Bonuses } from "../../../table/scored-word.tsx";
import { WordInput } from "../../../table/word-input.tsx";
import { type Play, type ScreenProps, textOf } from "../common/play.ts";
import { aimsOf, tallyOf } from "../common/tally.ts";
import { Deck } from "./deck.tsx";
import {
  deadEnd,
  isFull,
  layDown,
  plannedWords,
  pointsLaid,
  removeWord,
  submitRound,
  type,
  wordsOf,
} from "./moves.ts";
import { WordRows } from "./word-rows.tsx";

export function Round(props: ScreenProps & { payoff: Payoff }): JSX.Element {
  const draft = createMemo(() => textOf(props.play.draft));
  const words = createMemo(() => wordsOf(props.play), { equals: (a, b) => a.join() === b.join() });
  const list = createMemo(() => props.dictionary.words.data());
  const deck = createMemo(() => props.state.deck);
  const aims = createMemo(() => aimsOf(draft()));
  const stuck = createMemo(() => {
    const known = list();
    return known && deadEnd(deck(), words(), known);
  });

  /** What the gold button would score, if it would be accepted. */
  const offer = createMemo(() => {
    if (isFull(props.play)) return pointsLaid(props.play) - props.payoff.uncounted();
    const known = list();
    const isPlayable = known && !refuseWord(deck(), words(), draft(), known);
    return isPlayable ? scoreWord(draft()).points : undefined;
  });

  const pendingWord = createPendingWord(
    untrack(() => props.dictionary),
    draft,
    playDraft,
  );

  const planned = (): string[] => plannedWords(props.play, pendingWord.judge());

  function land(play: Play): Play {
    const word = textOf(play.draft);
    const tally = tallyOf(scoreWord(word));
    announce(spoken(word, tally));
    props.payoff.start(tally);
    return layDown(play);
  }

  function judge(play: Play): Play | string {
    const word = textOf(play.draft);
    if (!word) return "Spell a word first: tap cards, or type.";
    const refusal = refuseWord(deck(), wordsOf(play), word, pendingWord.judge());
    if (refusal) return props.dictionary.explain(refusal, word);
    return pendingWord.defer(word) ? play : land(play);
  }

  function playDraft(): void {
    props.tryChange(judge);
  }

  function repeat(word: string): void {
    props.tryChange((play) => {
      const typed = type(play, word);
      return typeof typed === "string" ? typed : judge(typed);
    });
  }

  function respell(word: string): (() => void) | undefined {
    if (refuseWord(deck(), words(), word, pendingWord.judge())) return undefined;
    return () => props.tryChange((play) => type(play, word));
  }

  function submit(): void {
    const points = pointsLaid(props.play);
    const said = `Round scored ${points}. Bank ${props.state.score + points}.`;
    if (!props.tryChange(submitRound)) return;
    announce(said);
    cue("bank");
  }

  const advance = (): void => (isFull(props.play) ? submit() : playDraft());

  function remove(word: string): void {
    if (props.tryChange((play) => removeWord(play, word))) announce(`${word} removed.`);
  }

  return (
    <div class="round">
      <div class="writing">
        <WordInput
          label="Your word"
          value={draft()}
          spelledByCards
          onChange={(letters) => props.tryChange((play) => type(play, letters))}
          onRefuse={(reason) => props.tryChange(() => reason)}
          onEnter={advance}
        />
        <WordRows play={props.play} beats={props.payoff.beats()} onRemove={remove}>
          <Show when={planned().length > 0} fallback="Tap cards or type">
            <span>{props.play.plan ? "From your plan" : "Last round"}</span>
            <For each={planned()}>
              {(word) => (
                <button
                  type="button"
                  class="chip again"
                  translate="no"
                  aria-label={`Play ${word} ${props.play.plan ? "from your plan" : "again"}`}
                  onClick={() => repeat(word)}
                >
                  {word} <span aria-hidden="true">{scoreWord(word).points}</span>
                </button>
              )}
            </For>
          </Show>
        </WordRows>
      </div>
      <div class="advice">
        <Notice
          dictionary={props.dictionary}
          respell={respell}
          warning={props.refusal ?? stuck() ?? props.dictionary.words.error()?.message}
          hint={pendingWord.isWaiting() ? "Fetching the dictionary…" : undefined}
        >
          <Show when={!props.refusal && stuck() && words().length === 0 && props.onGiveUp}>
            <GiveUp cost={props.giveUpCost} onGiveUp={() => props.onGiveUp?.()} />
          </Show>
        </Notice>
        <Bonuses aims={aims()} />
      </div>
      <Deck {...props} />
      <MainButton onPress={advance} isDim={offer() === undefined} points={offer()}>
        {isFull(props.play) ? "Submit Round" : "Play word"}
      </MainButton>
    </div>
  );
}
