import type { JSX } from "@solidjs/web";
import type { Card, Deal, State, WordStep } from "@wordhand/engine/cardwords";
import { For, Show } from "solid-js";
import { Word } from "../../../shared/words/word.tsx";
import { Chips } from "../../table/scored-word.tsx";
import PlayingCard, { PlayedTiles } from "./cards.tsx";
import { cardName } from "./play.ts";
import { tallyOf } from "./tally.ts";

/** A masked word's cards are out of order, so no letter can be put to them. */
function isMasked({ word }: WordStep): boolean {
  return /[^A-Z]/.test(word);
}

/** A word as it was played, with its working. */
export function PlayedWord(props: { step: WordStep }): JSX.Element {
  return (
    <>
      <p class="word-row">
        <Word word={props.step.word}>
          <Show
            when={!isMasked(props.step)}
            fallback={
              <span class="card-tiles" aria-hidden="true">
                {props.step.word}
              </span>
            }
          >
            <PlayedTiles step={props.step} />
          </Show>
        </Word>
        <b>{props.step.points - props.step.bonus}</b>
      </p>
      <p class="chips">
        <Chips tally={tallyOf(props.step.cards)} />
      </p>
    </>
  );
}

export default function ReplayFrame(props: { deal: Deal; steps: State["steps"] }): JSX.Element {
  const word = (): WordStep | undefined =>
    props.steps.slice(-1).find((step) => step.type === "word");
  const spentBefore = (card: Card): boolean =>
    props.steps.slice(0, -1).some((step) => step.type === "word" && step.extras.includes(card));

  function letterOf(card: Card): string | undefined {
    const step = word();
    if (!step?.cards.includes(card)) return undefined;
    return isMasked(step) ? "•" : step.word[step.cards.indexOf(card)];
  }

  const hand = (label: string, cards: () => readonly Card[]): JSX.Element => (
    <div class="cards" role="img" aria-label={`${label}: ${cards().map(cardName).join(", ")}`}>
      <For each={cards()}>
        {(card, order) => (
          <PlayingCard
            card={card}
            order={order()}
            playing={letterOf(card)}
            spent={spentBefore(card)}
          />
        )}
      </For>
    </div>
  );

  return (
    <div class="set-frame">
      {hand("The set", () => props.deal.sets[Math.max(0, props.steps.length - 1)] ?? [])}
      <div class="extras">
        <p>
          <b>Extras</b>
        </p>
        {hand("Extras", () => props.deal.extras)}
      </div>
      <Show when={word()} fallback={props.steps.length > 0 && <p class="word-row">Passed</p>}>
        {(step) => <PlayedWord step={step()} />}
      </Show>
      <Show when={props.steps.at(-1)?.bonus}>
        {(bonus) => (
          <p class="word-row">
            No extras used <b>+{bonus()}</b>
          </p>
        )}
      </Show>
    </div>
  );
}
