import type { JSX } from "@solidjs/web";
import type { WordJudge } from "@wordhand/engine";
import {
  type Move,
  refuseLength,
  refuseWord,
  scoreCards,
  type WordMove,
} from "@wordhand/engine/cardwords";
import { createMemo, Show } from "solid-js";
import { announce } from "../../../shared/ui/page.tsx";
import type { Dictionary } from "../../../shared/words/dictionary.tsx";
import { MainButton, Notice } from "../../table/parts.tsx";
import { createPendingWord } from "../../table/pending-word.ts";
import { WordInput } from "../../table/word-input.tsx";
import { BONUS_WARNING, costsBonus, gapIn } from "./advice.ts";
import { Extras, Hand, pressExtra } from "./hand.tsx";
import { finishSet, nextCardFor, type } from "./moves.ts";
import { cardsOf, type Play, type ScreenProps, stateOf, wordOf } from "./play.ts";
import { CardMention } from "./suit.tsx";
import { Tools } from "./tools.tsx";
import { WordRow } from "./word-row.tsx";
import { Chips, multiplierLabels } from "./working.tsx";

function said(play: Play, move: Move): string {
  const { score } = stateOf(finishSet(play, move));
  if (move.type === "pass") return `Passed. Total ${score}.`;
  const { points } = scoreCards(move.cards);
  return `${[move.word, ...multiplierLabels(move.cards)].join(", ")}: ${points} points. Total ${score}.`;
}

interface SetProps extends ScreenProps {
  dictionary: Dictionary;
  /** Why the last action was refused, until the next one. */
  refusal: string | undefined;
}

export function SetScreen(props: SetProps): JSX.Element {
  const word = createMemo(() => wordOf(props.play));
  const cards = createMemo(() => cardsOf(props.play));
  const gap = createMemo(() => gapIn(props.play));
  const pendingWord = createPendingWord(props.dictionary, word, playDraft);

  function finish(play: Play, move: Move): Play {
    announce(said(play, move));
    return finishSet(play, move);
  }

  function whyNot(play: Play, move: WordMove, words: WordJudge): string | undefined {
    if (!move.word) return "Spell a word first: tap letters, or type.";
    const refusal = refuseWord(stateOf(play), move, words);
    const lacking = refuseLength(move.word) ? undefined : gapIn(play);
    return lacking?.text ?? (refusal && props.dictionary.explain(refusal, move.word));
  }

  function playDraft(): void {
    props.tryChange((play) => {
      const move: WordMove = { type: "word", word: wordOf(play), cards: cardsOf(play) };
      return (
        whyNot(play, move, pendingWord.judge()) ??
        (pendingWord.defer(move.word) ? play : finish(play, move))
      );
    });
  }

  function hint(): string | undefined {
    if (pendingWord.isWaiting()) return "Fetching the dictionary…";
    const canChange = props.play.draft.some((_, at) => nextCardFor(props.play, at));
    return canChange ? "Tap a letter with a dot to change its card." : undefined;
  }

  const warning = (): string | undefined =>
    props.refusal ??
    gap()?.text ??
    (costsBonus(props.play) ? BONUS_WARNING : props.dictionary.words.error()?.message);

  return (
    <div class="cardwords">
      <div class="writing">
        <WordInput
          label="Your word"
          value={word()}
          onChange={(letters) => props.tryChange((play) => type(play, letters))}
          onEnter={playDraft}
        />
        <WordRow {...props} />
      </div>
      <div class="chips">
        <Chips cards={cards()} />
      </div>
      <Notice dictionary={props.dictionary} warning={warning()} hint={hint()}>
        <Show when={warning() === gap()?.text && gap()?.extra} keyed>
          {(extra) => (
            <button type="button" class="link" onClick={() => pressExtra(props, extra)}>
              Use the <CardMention card={extra} />
            </button>
          )}
        </Show>
      </Notice>
      {/* Keyed, so that each set is dealt afresh. */}
      <Show when={`Set ${props.play.moves.length + 1}`} keyed>
        {(_) => <Hand {...props} label="Your set" cards={props.play.hand} />}
      </Show>
      <Extras {...props} />
      <Tools {...props} onPass={() => props.tryChange((play) => finish(play, { type: "pass" }))} />
      <MainButton onPress={playDraft}>
        Play word
        <Show when={word()}>
          <span aria-hidden="true"> · {scoreCards(cards()).points}</span>
        </Show>
      </MainButton>
    </div>
  );
}
