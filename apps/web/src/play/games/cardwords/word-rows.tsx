import type { JSX } from "@solidjs/web";
import { type Card, LONGEST_WORD, type WordStep } from "@wordhand/engine/cardwords";
import { createMemo, For, Repeat, Show } from "solid-js";
import { announce } from "../../../shared/ui/page.tsx";
import { Word } from "../../../shared/words/word.tsx";
import { ScoredWord } from "../../table/scored-word.tsx";
import { PlayedTiles, Tile } from "./cards.tsx";
import { changeCard, nextCardFor } from "./moves.ts";
import { cardName, type ScreenProps, spellingOf, wordOf } from "./play.ts";
import { tallyOf } from "./tally.ts";

/** The word being spelt. A letter that another card could stand for has a button to change it. */
function Draft(props: { screen: ScreenProps }): JSX.Element {
  const cards = createMemo(() => spellingOf(props.screen.play));
  const isExtra = (card?: Card): boolean => props.screen.state.extras.includes(card ?? "");
  const named = (card: Card): string => `the ${isExtra(card) ? "extra " : ""}${cardName(card)}`;
  function change(at: number, said: string): void {
    if (props.screen.tryChange((play) => changeCard(play, at))) announce(said);
  }
  return (
    <span class="word-cards card-tiles" translate="no">
      <span class="sr-only">{wordOf(props.screen.play)}</span>
      <For each={props.screen.play.draft} keyed={false}>
        {(slot, at) => (
          <span>
            <Tile letter={slot().letter} card={cards()[at]} extra={isExtra(cards()[at])} />
            <Show when={nextCardFor(props.screen.play, at)}>
              {(next) => (
                <button
                  type="button"
                  aria-label={`Use ${named(next())} for ${slot().letter}`}
                  onClick={() => change(at, `${slot().letter} is ${named(next())}.`)}
                />
              )}
            </Show>
          </span>
        )}
      </For>
      <Repeat count={LONGEST_WORD - props.screen.play.draft.length}>
        {() => <span class="slot" />}
      </Repeat>
    </span>
  );
}

/** The last set's word, which keeps its working open until the next is begun, and the draft. */
export function WordRows(props: { screen: ScreenProps; beats: number | undefined }): JSX.Element {
  const last = (): WordStep | undefined =>
    props.screen.state.steps.slice(-1).find((step) => step.type === "word");
  const isSpelling = (): boolean => props.screen.play.draft.length > 0 || !last();
  return (
    <ol class="word-rows" aria-label="Your words">
      <Show when={last()}>
        {(step) => (
          <ScoredWord
            tally={tallyOf(step().cards)}
            beats={props.beats}
            isDraft={false}
            isOpen={!isSpelling()}
          >
            <Word word={step().word}>
              <PlayedTiles step={step()} still />
            </Word>
          </ScoredWord>
        )}
      </Show>
      <ScoredWord isDraft isOpen={isSpelling()}>
        <Draft screen={props.screen} />
      </ScoredWord>
    </ol>
  );
}
