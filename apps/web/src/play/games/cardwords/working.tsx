import type { JSX } from "@solidjs/web";
import {
  type Card,
  colourOf,
  MULTIPLIERS,
  type Multiplier,
  type State,
  scoreCards,
  type WordStep,
} from "@wordhand/engine/cardwords";
import { createMemo, For, Show } from "solid-js";
import { counted } from "../../../shared/ui/format.ts";
import { Word } from "../../../shared/words/word.tsx";
import type { WorkingProps } from "../../table/game-view.ts";
import { CardMention } from "./suit.tsx";

const NAMES = Object.keys(MULTIPLIERS) as Multiplier[];

function labelOf(name: Multiplier, colour?: string): string {
  const earnedBy = {
    colour: colour ? `all ${colour}` : "one colour",
    length: "eight letters",
  };
  return `×${MULTIPLIERS[name]} ${earnedBy[name]}`;
}

export function multiplierLabels(cards: readonly Card[]): string[] {
  return scoreCards(cards).multipliers.map((name) => labelOf(name, colourOf(cards[0] ?? "")));
}

/** A word's working. Both multipliers are always there to aim at, and light up once earned. */
export function Chips(props: { cards: readonly Card[] }): JSX.Element {
  const score = createMemo(() => scoreCards(props.cards));
  return (
    <>
      <span class="chip">{counted(score().base, "point")}</span>
      <For each={NAMES}>
        {(name) => (
          <Show
            when={score().multipliers.includes(name)}
            fallback={
              <span class="chip unearned">
                <span class="sr-only">Not yet: </span>
                {labelOf(name)}
              </span>
            }
          >
            <span class="chip multiplier">{labelOf(name, colourOf(props.cards[0] ?? ""))}</span>
          </Show>
        )}
      </For>
    </>
  );
}

function WordLine(props: { step: WordStep }): JSX.Element {
  const times = (): string =>
    props.step.multipliers.map((name) => ` × ${MULTIPLIERS[name]}`).join("");
  return (
    <>
      <Word word={props.step.word} />
      <small>
        {times() && props.step.base + times()}
        <Show when={props.step.extras.length > 0}>
          {" with"}
          <For each={props.step.extras}>
            {(card) => (
              <>
                {" "}
                <CardMention card={card} />
              </>
            )}
          </For>
        </Show>
      </small>
    </>
  );
}

/** A line for each set, and one for the bonus. */
export default function Working(props: WorkingProps<State["steps"]>): JSX.Element {
  return (
    <ol class="sets">
      <For each={props.steps.slice(props.from)}>
        {(step, index) => (
          <li>
            <small>Set {index() + (props.from ?? 0) + 1}</small>
            {step.type === "word" ? <WordLine step={step} /> : <span>Passed</span>}
            <b>{step.points - step.bonus}</b>
          </li>
        )}
      </For>
      <Show when={props.steps.at(-1)?.bonus}>
        {(bonus) => (
          <li>
            <small>Bonus</small>
            <span>No extras used</span>
            <b>{bonus()}</b>
          </li>
        )}
      </Show>
    </ol>
  );
}
