import type { JSX } from "@solidjs/web";
import { take } from "@wordhand/engine";
import type { Deal, MarketStep, RoundStep, State } from "@wordhand/engine/decks";
import { createMemo, For, Show } from "solid-js";
import { LetterCard, WordCards } from "../../../shared/ui/letter-cards.tsx";
import { Word } from "../../../shared/words/word.tsx";
import { letterOf, lettersOf } from "../../table/rack.ts";
import { Chips } from "../../table/scored-word.tsx";
import { layoutAfter, lettersIn, marketCards } from "./common/play.ts";
import { tallyOf } from "./common/tally.ts";
import { Swaps } from "./common/working.tsx";

/** Which of the letters the used ones account for, each serving once. */
function spentAmong(letters: string, used: string): boolean[] {
  return [...letters].map((letter, at) => take(used, letters.slice(0, at)).left.includes(letter));
}

function Words(props: { step: RoundStep }): JSX.Element {
  return (
    <ol class="played-words">
      <For each={props.step.words}>
        {(score) => (
          <li>
            <p class="split-row">
              <Word word={score.word}>
                <WordCards word={score.word} />
              </Word>
              <b>{score.points}</b>
            </p>
            <p class="chips">
              <Chips tally={tallyOf(score)} />
            </p>
          </li>
        )}
      </For>
    </ol>
  );
}

function Offer(props: { letters: string; step: MarketStep }): JSX.Element {
  const bought = (): boolean[] =>
    spentAmong(props.letters, props.step.swaps.map((swap) => swap.in).join(""));
  return (
    <>
      <p class="muted" aria-hidden="true">
        The market
      </p>
      <ul class="cards" aria-label="The market" style={{ "--columns": 6 }}>
        <For each={[...props.letters]} keyed={false}>
          {(letter, index) => <LetterCard letter={letter()} spent={bought()[index]} />}
        </For>
      </ul>
      <Swaps step={props.step} />
    </>
  );
}

export default function ReplayFrame(props: { deal: Deal; steps: State["steps"] }): JSX.Element {
  const last = (): State["steps"] => props.steps.slice(-1);
  const round = (): RoundStep | undefined => last().find((step) => step.type === "round");
  const market = (): MarketStep | undefined => last().find((step) => step.type === "market");
  const deck = createMemo(() => {
    const { hand } = layoutAfter(props.deal, props.steps);
    const before = layoutAfter(props.deal, props.steps.slice(0, -1)).hand;
    const used = round()?.words.map(({ word }) => word) ?? [];
    const spent = spentAmong(lettersOf(lettersIn(props.deal), hand), used.join(""));
    return hand.map((card, slot) => ({
      letter: letterOf(lettersIn(props.deal), card),
      was:
        before[slot] === card ? undefined : letterOf(lettersIn(props.deal), before[slot] ?? card),
      spent: spent[slot],
    }));
  });
  return (
    <div class="deck-frame">
      <ul class="cards" aria-label="The cards">
        <For each={deck()} keyed={false}>
          {(card) => <LetterCard letter={card().letter} was={card().was} spent={card().spent} />}
        </For>
      </ul>
      <Show when={round()}>{(step) => <Words step={step()} />}</Show>
      <Show when={market()}>
        {(step) => (
          <Offer
            letters={lettersOf(lettersIn(props.deal), marketCards(props.steps.length - 1))}
            step={step()}
          />
        )}
      </Show>
    </div>
  );
}
