import "./hunt.css";
import type { JSX } from "@solidjs/web";
import { CROWN_LENGTH } from "@wordhand/engine/decks";
import {
  createEffect,
  createMemo,
  createSignal,
  Errored,
  Loading,
  lazy,
  Repeat,
  Show,
} from "solid-js";
import { celebrate } from "../../../../shared/effects/effects.ts";
import { createCrownWord, MEANING_UNAVAILABLE, type OpeningDeck } from "./crown-word.ts";

export const Meaning = lazy(() => import("./meaning.tsx"));

/** How many letters are on show after each clue. The first clue is the meaning. */
const LETTERS_SHOWN = [0, 0, 1, 3];

interface CrownHuntProps extends OpeningDeck {
  /** The Crown word's length, where it came with the deal. */
  length?: number;
  /** The words on the table. */
  words: readonly string[];
  hasClues: boolean;
}

/** Round 1's word to hunt: its length, the clues asked for, and the crown once a word has won it. */
export function CrownHunt(props: CrownHuntProps): JSX.Element {
  let panel: HTMLElement | undefined;
  const [clues, setClues] = createSignal(0);
  const word = createCrownWord(() =>
    props.length && !clues() ? undefined : { deck: props.deck, dictionary: props.dictionary },
  );
  const length = (): number | undefined => props.length ?? word.data()?.length;
  const start = (): string => word.data()?.slice(0, LETTERS_SHOWN[clues()]) ?? "";
  const winner = createMemo(() => props.words.find((played) => played.length >= CROWN_LENGTH));
  createEffect(
    () => Boolean(winner()),
    (isWon, wasWon) => void (isWon && wasWon === false && celebrate("crown", panel)),
  );

  return (
    <section class={["crown-hunt", { won: Boolean(winner()) }]} aria-label="Crown word" ref={panel}>
      <span class="crown" />
      <Show
        when={!winner() && word.data() !== null}
        fallback={
          <p class="outcome" role="status">
            <Show
              when={winner()}
              fallback={`Any word of ${CROWN_LENGTH} letters or more wins the crown.`}
            >
              <b translate="no">{winner()}</b> wins the crown!
            </Show>
          </p>
        }
      >
        <p class="blanks" aria-hidden="true" translate="no">
          <Repeat count={length() ?? 0}>{(at) => <span>{start()[at]}</span>}</Repeat>
        </p>
        <Show when={props.hasClues && clues() < LETTERS_SHOWN.length - 1}>
          <button type="button" class="quiet" onClick={() => setClues(clues() + 1)}>
            Clue
          </button>
        </Show>
        <p class={["meaning", { asked: clues() > 0 }]} aria-live="polite">
          <span>
            <Show
              when={clues()}
              fallback={length() && `These cards hide a word of ${length()} letters.`}
            >
              <Errored fallback={MEANING_UNAVAILABLE}>
                <Loading fallback="…">
                  <Meaning word={word} />
                </Loading>
              </Errored>
            </Show>
          </span>{" "}
          <span class="sr-only">{start() && `It starts with ${[...start()].join(" ")}.`}</span>
        </p>
      </Show>
    </section>
  );
}
