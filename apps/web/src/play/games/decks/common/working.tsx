import "./decks.css";
import "./wide.css";
import type { JSX } from "@solidjs/web";
import {
  type MarketStep,
  MULTIPLIERS,
  type RoundStep,
  type State,
  type WordScore,
} from "@wordhand/engine/decks";
import { For, Show } from "solid-js";
import { counted, figure } from "../../../../shared/ui/format.ts";
import { Word } from "../../../../shared/words/word.tsx";
import type { WorkingProps } from "../../../table/game-view.ts";

export function multiplierLabels(score: WordScore): string[] {
  return score.multipliers.map((name) => `×${MULTIPLIERS[name]} ${name}`);
}

/** A word's working, piece by piece. */
export function Chips(props: { score: WordScore }): JSX.Element {
  return (
    <>
      <span class="chip">{counted(props.score.cards, "point")}</span>
      <Show when={props.score.lengthBonus}>
        <span class="chip">+{props.score.lengthBonus} length</span>
      </Show>
      <For each={multiplierLabels(props.score)}>
        {(label) => <span class="chip multiplier">{label}</span>}
      </For>
    </>
  );
}

export function Swaps(props: { step: MarketStep | undefined }): JSX.Element {
  return (
    <ul class="chips swaps" aria-label="Swaps">
      <For each={props.step?.swaps}>
        {(swap) => (
          <li class="chip">
            <b>
              {swap.out} → {swap.in}
            </b>{" "}
            {swap.price ? `−${swap.price}` : "free"}
          </li>
        )}
      </For>
    </ul>
  );
}

/** "(16 + 20) × 2 × 2", or nothing where the cards' points are the whole story. */
function sumOf({ cards, lengthBonus, multipliers }: WordScore): string {
  const times = multipliers.map((name) => ` × ${MULTIPLIERS[name]}`).join("");
  if (!lengthBonus) return times && cards + times;
  return times ? `(${cards} + ${lengthBonus})${times}` : `${cards} + ${lengthBonus}`;
}

function RoundLines(props: { step: RoundStep }): JSX.Element {
  return (
    <For each={props.step.words}>
      {(score) => (
        <li>
          <Word word={score.word} />
          <small>{sumOf(score)}</small>
          <span>{score.points}</span>
        </li>
      )}
    </For>
  );
}

function MarketLines(props: { step: MarketStep }): JSX.Element {
  return (
    <li>
      <small>
        {props.step.swaps.map((swap) => `${swap.out}\u00a0→\u00a0${swap.in}`).join(", ") ||
          "No swaps"}
      </small>
    </li>
  );
}

export default function Working(props: WorkingProps<State["steps"]>): JSX.Element {
  return (
    <ol class="working">
      <For each={props.steps.slice(props.from)}>
        {(step, index) => (
          <li>
            <p class="split-row">
              <span>
                {step.type === "round" ? "Round" : "Market"}{" "}
                {Math.floor((index() + (props.from ?? 0)) / 2) + 1}
              </span>
              <b>{figure(step.points)}</b>
            </p>
            <ul>
              {step.type === "round" ? <RoundLines step={step} /> : <MarketLines step={step} />}
            </ul>
          </li>
        )}
      </For>
    </ol>
  );
}
