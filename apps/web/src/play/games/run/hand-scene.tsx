/** A hand in play: the jokers, the word that sets them off, the way to the target, and the cards. */
import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import { jokersIn, refuseWord, type State, totalOf } from "@wordhand/engine/run";
import { type Accessor, createEffect, createMemo, createSignal, onCleanup, Show } from "solid-js";
import { celebrate } from "../../../shared/effects/effects.ts";
import { GradeBar } from "../../../shared/ui/grade-bar.tsx";
import { announce } from "../../../shared/ui/page.tsx";
import type { Dictionary } from "../../../shared/words/dictionary.tsx";
import type { TableActions } from "../../table/actions.ts";
import { Hand, type SpellingRole } from "../../table/hand.tsx";
import { Controls, MainButton, Notice } from "../../table/parts.tsx";
import { createPendingWord } from "../../table/pending-word.ts";
import {
  clashIn,
  deleteLetter,
  layDown,
  removeWord,
  shuffle,
  textOf,
  type,
  wordsOf,
} from "../../table/rack.ts";
import { WordInput } from "../../table/word-input.tsx";
import { BankButton } from "./bank-button.tsx";
import { countAt, forceOf, spoken, tallyOf } from "./count.ts";
import { HeldJokers } from "./jokers.tsx";
import { adviceFor, bank, type Play, scoresOf } from "./play.ts";
import { LaidWords, Stage } from "./stage.tsx";
import { HouseRules, Targets } from "./targets.tsx";

interface HandSceneProps {
  play: Play;
  state: State;
  actions: TableActions<Play>;
  dictionary: Dictionary;
  spelling: SpellingRole;
}

/** A short screen has the cards in two rows and not three. The arrow keys must know, so CSS cannot decide. */
function createColumns(): Accessor<number> {
  const short = matchMedia("(height < 44rem) and (width < 35rem)");
  const [isShort, setShort] = createSignal(short.matches);
  const follow = (): void => void setShort(short.matches);
  short.addEventListener("change", follow);
  onCleanup(() => short.removeEventListener("change", follow));
  return () => (isShort() ? 6 : 4);
}

export function HandScene(props: HandSceneProps): JSX.Element {
  const { dictionary, spelling } = props;
  const { tryChange, payoff, refusal } = props.actions;
  const draft = createMemo(() => textOf(props.play.draft));
  const scores = createMemo(() => scoresOf(props.play));
  const pendingWord = createPendingWord(dictionary, draft, playDraft);
  const columns = createColumns();
  let bankButton: HTMLElement | undefined;

  const target = (): number => props.play.current.target;
  const points = createMemo(() => totalOf(scores().laid));
  const counted = createMemo(() => points() - payoff.uncounted());
  const count = createMemo(() => {
    const { draft: spelt, laid } = scores();
    const shown = spelt ?? laid.at(-1);
    return shown && countAt(shown, spelt ? undefined : payoff.beats());
  });
  const isPlayable = (word: string): boolean =>
    !refuseWord(props.play.current, wordsOf(props.play), word, pendingWord.judge());
  const offered = createMemo(() =>
    dictionary.words.data() && isPlayable(draft()) ? scores().draft?.points : undefined,
  );
  const gain = (): number => {
    const own = offered();
    return own === undefined ? 0 : own + totalOf(scores().ifPlayed) - points();
  };

  // The moment that the count passes the target. A hand that is reopened past it is calm.
  createEffect(
    createMemo(() => counted() >= target()),
    (isThrough) => void (isThrough && celebrate("grade", bankButton)),
    { defer: true },
  );

  function judge(play: Play): Play | string {
    const { draft: score } = scoresOf(play);
    if (!score) return "Spell a word first: tap cards, or type.";
    const refused = refuseWord(play.current, wordsOf(play), score.word, pendingWord.judge());
    if (refused?.code === "cards-unavailable") return clashIn(play) ?? refused.detail;
    if (refused) return dictionary.explain(refused, score.word);
    if (pendingWord.defer(score.word)) return play;
    announce(spoken(score));
    payoff.start(tallyOf(score));
    return layDown(play);
  }

  function playDraft(): void {
    tryChange(judge);
  }

  return (
    <div class="run run-hand" style={{ "--force": forceOf(draft() ? 0 : (count()?.total ?? 0)) }}>
      <div class="upper">
        <Targets deal={props.play.deal} steps={props.state.steps} />
        <HouseRules deal={props.play.deal} from={props.state.won} until={props.state.won + 1} />
        <HeldJokers
          jokers={jokersIn(props.state.steps)}
          effects={count()?.effects}
          firing={count()?.firing}
        />
        <div class="writing">
          <WordInput
            label="Your word"
            value={draft()}
            spelledByCards
            onChange={(letters) => tryChange((play) => type(play, letters))}
            onRefuse={(reason) => tryChange(() => reason)}
            // Enter only goes to Bank, so that one press too many cannot end the hand.
            onEnter={() => (draft() || points() === 0 ? playDraft() : bankButton?.focus())}
          />
          <Stage
            spelling={draft() ? props.play.draft : (props.play.words.at(-1) ?? [])}
            isDraft={Boolean(draft()) || points() === 0}
            isCounting={payoff.beats() !== undefined}
            count={count()}
            prompt={`Make ${writtenPoints(target())} with up to three words`}
          />
        </div>
        <LaidWords
          words={scores().laid}
          ifPlayed={scores().ifPlayed}
          uncounted={payoff.uncounted()}
          onRemove={(word) =>
            tryChange((play) => removeWord(play, word)) && announce(`${word} removed.`)
          }
        />
        <div class="to-target">
          <GradeBar
            score={counted()}
            pending={gain()}
            target={target()}
            reached={
              <Show
                when={counted() >= target()}
                fallback={`${writtenPoints(target() - counted())} more to stay in`}
              >
                <span class="through">Past {writtenPoints(target())}: you’re through</span>
              </Show>
            }
          />
          <BankButton
            ref={(button) => {
              bankButton = button;
            }}
            points={points()}
            counted={counted()}
            target={target()}
            unplayed={offered() === undefined ? undefined : draft()}
            onBank={() => tryChange(bank)}
          />
        </div>
        <div class="advice">
          <Notice
            dictionary={dictionary}
            respell={(word) =>
              isPlayable(word) ? () => tryChange((play) => type(play, word)) : undefined
            }
            warning={refusal() ?? dictionary.words.error()?.message}
            hint={
              pendingWord.isWaiting()
                ? "Fetching the dictionary…"
                : (spelling.hint() ?? adviceFor(props.play, points()))
            }
          />
        </div>
      </div>
      <Hand
        label="Your cards"
        letters={props.play.letters}
        cards={props.play.hand}
        columns={columns()}
        role={spelling}
      />
      <div class="lower">
        <Controls onShuffle={() => tryChange(shuffle)} onDelete={() => tryChange(deleteLetter)}>
          <MainButton onPress={playDraft} isDim={offered() === undefined} points={offered()}>
            Play word
          </MainButton>
        </Controls>
      </div>
    </div>
  );
}
