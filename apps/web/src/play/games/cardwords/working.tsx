import type { JSX } from "@solidjs/web";
import type { State, WordStep } from "@wordhand/engine/cardwords";
import { For, Show } from "solid-js";
import { Word } from "../../../shared/words/word.tsx";
import type { WorkingProps } from "../../table/game-view.ts";
import { sumOf } from "../../table/scored-word.tsx";
import { CardMention } from "./suit.tsx";
import { tallyOf } from "./tally.ts";

function WordLine(props: { step: WordStep }): JSX.Element {
  return (
    <>
      <Word word={props.step.word} />
      <small>
        {sumOf(tallyOf(props.step.cards))}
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
    <ol class="sets ruled">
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
