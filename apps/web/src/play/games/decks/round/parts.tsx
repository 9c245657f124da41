/** A round's two parts: the words above the cards, and the buttons below them. */

import type { JSX } from "@solidjs/web";
import { ROUNDS, scoreWord } from "@wordhand/engine/decks";
import { createMemo, Show } from "solid-js";
import { announce } from "../../../../shared/ui/page.tsx";
import { Controls, MainButton, Notice } from "../../../table/parts.tsx";
import { clearWords, deleteLetter, isFull, shuffle, type } from "../../../table/rack.ts";
import { Bonuses } from "../../../table/scored-word.tsx";
import { hasPlayed } from "../../../table/tutorial-offer.tsx";
import { WordInput } from "../../../table/word-input.tsx";
import { WordRows } from "../../../table/word-rows.tsx";
import { numberOf, type Screen } from "../common/play.ts";
import { aimsOf, tallyOf } from "../common/tally.ts";
import { pointsOf, type ReadyWords } from "./moves.ts";
import type { Round } from "./round.ts";

/** For someone who has never finished a game, by the number of words that they have down. */
const FIRST_STEPS = [
  "Make three words: tap cards, or type.",
  "Each card serves once. Two more words to go.",
  "One more word, from the cards left.",
];

const COME_BACK = "Every card comes back next round.";

interface PartProps {
  screen: Screen;
  round: Round;
}

function LayButton(props: { ready: ReadyWords; onPress(): void }): JSX.Element {
  return (
    <button type="button" class="ready-words" onClick={() => props.onPress()}>
      <small>{props.ready.from}</small>{" "}
      <b>
        Play <span translate="no">{props.ready.words.toReversed().join(", ")}</span>
      </b>{" "}
      <span translate="no">· {pointsOf(props.ready.words)}</span>
    </button>
  );
}

interface RoundWordsProps extends PartProps {
  beats: number | undefined;
  /** What the cards have to say, which comes before any other hint. */
  hint: string | undefined;
}

export function RoundWords(props: RoundWordsProps): JSX.Element {
  const { screen, round } = props;
  const aims = createMemo(() => aimsOf(round.draft()));
  const hasReadyWords = createMemo(() => round.ready() !== undefined);
  const isFirstRound = (): boolean =>
    screen.play.moves.length === 0 && !screen.isCoached && !hasPlayed("decks");
  const firstStep = (): string | undefined =>
    isFirstRound() ? FIRST_STEPS[round.words().length] : undefined;

  return (
    <>
      <div class="writing">
        <WordInput
          label="Your word"
          value={round.draft()}
          spelledByCards
          onChange={(letters) => screen.tryChange((play) => type(play, letters))}
          onRefuse={(reason) => screen.tryChange(() => reason)}
          onEnter={() => (isFull(screen.play) ? round.submit() : round.playDraft())}
        />
        <WordRows
          rack={screen.play}
          tallyOf={(word) => tallyOf(scoreWord(word))}
          beats={props.beats}
          onRemove={round.remove}
          offer={
            hasReadyWords() && (
              <Show when={round.ready()}>
                {(ready) => <LayButton ready={ready()} onPress={round.layReady} />}
              </Show>
            )
          }
        />
      </div>
      <div class="advice">
        <Notice
          dictionary={screen.dictionary}
          respell={round.respell}
          warning={screen.refusal ?? round.deadEnd() ?? screen.dictionary.words.error()?.message}
          hint={props.hint ?? round.hint() ?? firstStep()}
        >
          <Show when={round.deadEnd() && round.words().length === 0 && !screen.isInRoom}>
            Give up from the menu.
          </Show>
        </Notice>
        <Show when={round.draft() || round.words().length > 0}>
          <button
            type="button"
            class="quiet"
            onClick={() => screen.tryChange(clearWords) && announce("Round reset.")}
          >
            Reset Round
          </button>
        </Show>
      </div>
      {/* Not where Play word was, so that a second tap cannot submit. */}
      <Show when={isFull(screen.play)} fallback={<Bonuses aims={aims()} />}>
        <MainButton onPress={round.submit} points={round.pointsLaid()}>
          Submit Round
        </MainButton>
      </Show>
    </>
  );
}

export function RoundButtons(props: PartProps): JSX.Element {
  const { screen, round } = props;
  const isLast = (): boolean => numberOf(screen.play) === ROUNDS;
  return (
    <Show
      when={!isFull(screen.play)}
      fallback={<p class="controls muted">{isLast() ? "This is the last round." : COME_BACK}</p>}
    >
      <Controls
        onShuffle={() => screen.tryChange(shuffle)}
        onDelete={() => screen.tryChange(deleteLetter)}
      >
        <MainButton
          onPress={round.playDraft}
          isDim={round.draftPoints() === undefined}
          points={round.draftPoints()}
        >
          Play word
        </MainButton>
      </Controls>
    </Show>
  );
}
