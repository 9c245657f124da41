import type { JSX } from "@solidjs/web";
import { take } from "@wordhand/engine";
import { type Deal, type Hand, jokersIn, type State, type WordScore } from "@wordhand/engine/run";
import { For, Show } from "solid-js";
import { LetterCard } from "../../../shared/ui/letter-cards.tsx";
import { HeldJokers, JokerCard } from "./jokers.tsx";
import { HouseRules, Targets } from "./targets.tsx";
import { WordLine } from "./working.tsx";

/** The first offer, a hand as its joker was taken, or a hand with its words. */
export default function ReplayFrame(props: { deal: Deal; steps: State["steps"] }): JSX.Element {
  const at = (): number => Math.max(0, Math.ceil(props.steps.length / 2) - 1);
  const hand = (): Hand | undefined => props.deal.hands[at()];
  const words = (): readonly WordScore[] =>
    props.steps.slice(-1).flatMap((step) => (step.type === "hand" ? step.words : []));
  /** Of cards with the same letter, the first are spent first. */
  function isSpent(letter: string, order: number): boolean {
    const spelt = words()
      .map(({ word }) => word)
      .join("");
    return take(spelt, hand()?.cards.slice(0, order) ?? "").left.includes(letter);
  }
  return (
    <div class="run-frame">
      <Targets deal={props.deal} steps={props.steps} />
      <HouseRules deal={props.deal} from={at()} until={at() + 1} />
      <Show
        when={props.steps.length > 0}
        fallback={<For each={hand()?.jokers}>{(joker) => <JokerCard joker={joker} />}</For>}
      >
        <HeldJokers jokers={jokersIn(props.steps)} />
        <ul class="cards" aria-label="Cards">
          <For each={[...(hand()?.cards ?? "")]} keyed={false}>
            {(letter, order) => (
              <LetterCard letter={letter()} order={order} spent={isSpent(letter(), order)} />
            )}
          </For>
        </ul>
        <For each={words()}>{(score) => <WordLine score={score} />}</For>
      </Show>
    </div>
  );
}
