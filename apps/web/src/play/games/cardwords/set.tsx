import type { JSX } from "@solidjs/web";
import type { WordJudge } from "@wordhand/engine";
import {
  type Card,
  type Move,
  refuseLength,
  refuseWord,
  SETS,
  scoreCards,
  type WordMove,
} from "@wordhand/engine/cardwords";
import { createMemo, Show } from "solid-js";
import { announce } from "../../../shared/ui/page.tsx";
import type { Dictionary } from "../../../shared/words/dictionary.tsx";
import { Controls, MainButton, Notice } from "../../table/parts.tsx";
import { type Payoff, spoken } from "../../table/payoff.ts";
import { createPendingWord } from "../../table/pending-word.ts";
import { Bonuses } from "../../table/scored-word.tsx";
import { WordInput } from "../../table/word-input.tsx";
import { Extras, Hand, pressExtra } from "./hand.tsx";
import {
  BONUS_WARNING,
  costsBonus,
  deleteLetter,
  finishSet,
  gapIn,
  nextCardFor,
  type,
} from "./moves.ts";
import {
  cardsOf,
  moveOf,
  type Play,
  type ScreenProps,
  setIndexOf,
  shuffle,
  stateOf,
  wordOf,
} from "./play.ts";
import { CardMention } from "./suit.tsx";
import { aimsOf, tallyOf } from "./tally.ts";
import { Tools } from "./tools.tsx";
import { WordRows } from "./word-rows.tsx";

const FIRST_STEP = "Make one word, using either letter of each card.";

interface SetProps extends ScreenProps {
  dictionary: Dictionary;
  /** Why the last action was refused, until the next one. */
  refusal: string | undefined;
  gameId: string;
  payoff: Payoff;
}

export function SetScreen(props: SetProps): JSX.Element {
  const isFinished = createMemo(() => props.play.moves.length === SETS);
  const hand = (): readonly Card[] =>
    isFinished() ? (props.play.deal.sets.at(-1) ?? []) : props.play.hand;
  const word = createMemo(() => wordOf(props.play));
  const cards = createMemo(() => cardsOf(props.play));
  const gap = createMemo(() => gapIn(props.play));
  const aims = createMemo(() => aimsOf(cards()));
  /** What the gold button would score, if it would be accepted. */
  const offer = createMemo(() => {
    const known = props.dictionary.words.data();
    const isPlayable = known && !refuseWord(props.state, moveOf(props.play), known);
    return isPlayable ? scoreCards(cards()).points : undefined;
  });
  const pendingWord = createPendingWord(props.dictionary, word, playDraft);

  function finish(play: Play, move: Move): Play {
    const after = finishSet(play, move);
    const said = move.type === "word" ? spoken(move.word, tallyOf(move.cards)) : "Passed.";
    announce(`${said} Total ${stateOf(after).score}.`);
    if (move.type === "word") props.payoff.start(tallyOf(move.cards));
    return after;
  }

  function whyNot(play: Play, move: WordMove, words: WordJudge): string | undefined {
    if (!move.word) return "Spell a word first: tap letters, or type.";
    const refusal = refuseWord(stateOf(play), move, words);
    const lacking = refuseLength(move.word) ? undefined : gapIn(play);
    return lacking?.text ?? (refusal && props.dictionary.explain(refusal, move.word));
  }

  function playDraft(): void {
    if (isFinished()) {
      props.payoff.finish();
      return;
    }
    props.tryChange((play) => {
      const move = moveOf(play);
      return (
        whyNot(play, move, pendingWord.judge()) ??
        (pendingWord.defer(move.word) ? play : finish(play, move))
      );
    });
  }

  function respell(british: string): (() => void) | undefined {
    const typed = type(props.play, british);
    if (typeof typed === "string" || whyNot(typed, moveOf(typed), pendingWord.judge()))
      return undefined;
    return () => props.tryChange((play) => type(play, british));
  }

  function hint(): string | undefined {
    if (pendingWord.isWaiting()) return "Fetching the dictionary…";
    const canChange = props.play.draft.some((_, at) => nextCardFor(props.play, at));
    if (canChange) return "Tap a letter with a dot to change its card.";
    return props.play.moves.length === 0 && !word() ? FIRST_STEP : undefined;
  }

  const warning = (): string | undefined =>
    props.refusal ??
    gap()?.text ??
    (costsBonus(props.play) ? BONUS_WARNING : props.dictionary.words.error()?.message);

  return (
    <div
      class={[
        "cardwords",
        { finished: isFinished(), "even-set": setIndexOf(props.play) % 2 === 1 },
      ]}
    >
      <div class="upper">
        <div class="writing">
          <WordInput
            label="Your word"
            value={word()}
            onChange={(letters) => props.tryChange((play) => type(play, letters))}
            spelledByCards
            onRefuse={(reason) => props.tryChange(() => reason)}
            onEnter={playDraft}
          />
          <WordRows screen={props} beats={props.payoff.beats()} />
        </div>
        <div class="advice">
          <Notice dictionary={props.dictionary} warning={warning()} hint={hint()} respell={respell}>
            <Show when={warning() === gap()?.text && gap()?.extra} keyed>
              {(extra) => (
                <button type="button" class="link" onClick={() => pressExtra(props, extra)}>
                  Use the <CardMention card={extra} />
                </button>
              )}
            </Show>
          </Notice>
        </div>
        <Tools
          state={props.state}
          turn={`${props.gameId}/${props.play.moves.length}`}
          onPass={() => props.tryChange((play) => finish(play, { type: "pass" }))}
        />
        <Extras screen={props} />
        <Bonuses aims={aims()} />
      </div>
      <Hand screen={props} label="Your set" cards={hand()} />
      <div class="lower">
        <Controls
          onShuffle={() => props.tryChange((play) => shuffle(play, Math.random))}
          onDelete={() => props.tryChange(deleteLetter)}
        >
          <MainButton onPress={playDraft} isDim={!isFinished() && !offer()} points={offer()}>
            {isFinished() ? "See your result" : "Play word"}
          </MainButton>
        </Controls>
      </div>
    </div>
  );
}
