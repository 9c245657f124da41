import type { JSX } from "@solidjs/web";
import { type Card, scoreCards } from "@wordhand/engine/cardwords";
import { createMemo, For, Show } from "solid-js";
import { announce } from "../../../shared/ui/page.tsx";
import { Tile } from "./cards.tsx";
import { changeCard, nextCardFor } from "./moves.ts";
import { cardName, cardsOf, type ScreenProps, spellingOf, wordOf } from "./play.ts";

/** The word being spelt. A letter that another card could stand for has a button to change it. */
export function WordRow(props: ScreenProps): JSX.Element {
  const cards = createMemo(() => spellingOf(props.play));
  const isExtra = (card?: Card): boolean => props.state.extras.includes(card ?? "");
  const named = (card: Card): string => `the ${isExtra(card) ? "extra " : ""}${cardName(card)}`;
  function change(at: number, said: string): void {
    if (props.tryChange((play) => changeCard(play, at))) announce(said);
  }
  return (
    <div class="word-row">
      <Show when={wordOf(props.play)} fallback={<span class="muted">Tap letters or type</span>}>
        <span class="sr-only">{wordOf(props.play)}</span>
        <span class="card-tiles">
          <For each={props.play.draft} keyed={false}>
            {(slot, at) => (
              <span>
                <Tile letter={slot().letter} card={cards()[at]} extra={isExtra(cards()[at])} />
                <Show when={nextCardFor(props.play, at)}>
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
        </span>
        <b>{scoreCards(cardsOf(props.play)).points}</b>
      </Show>
    </div>
  );
}
