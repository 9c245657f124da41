import "./decks.css";
import type { JSX } from "@solidjs/web";
import {
  type MarketStep,
  type RoundStep,
  type State,
  WORDS_PER_ROUND,
} from "@wordhand/engine/decks";
import { For, Show } from "solid-js";
import { figure } from "../../../../shared/ui/format.ts";
import { Word } from "../../../../shared/words/word.tsx";
import type { WorkingProps } from "../../../table/game-view.ts";
import { sumOf } from "../../../table/scored-word.tsx";
import { tallyOf } from "./tally.ts";

export function Swaps(props: { step: MarketStep | undefined }): JSX.Element {
  return (
    <ul class="chips swaps" aria-label="Swaps">
      <For each={props.step?.swaps}>
        {(swap) => (
          <li class="chip">
            <b translate="no">
              {swap.out} → {swap.in}
            </b>{" "}
            {swap.price ? `−${swap.price}` : "free"}
          </li>
        )}
      </For>
    </ul>
  );
}

function RoundLines(props: { step: RoundStep }): JSX.Element {
  return (
    <>
      <For each={props.step.words}>
        {(score) => (
          <li>
            <Word word={score.word} />
            <small>{sumOf(tallyOf(score))}</small>
            <span>{score.points}</span>
          </li>
        )}
      </For>
      <Show when={props.step.words.length < WORDS_PER_ROUND}>
        <li>
          <small>Out of time{props.step.words.length > 0 && ": half points"}</small>
        </li>
      </Show>
    </>
  );
}

function MarketLines(props: { step: MarketStep }): JSX.Element {
  return (
    <li>
      <small translate={props.step.swaps.length > 0 ? "no" : undefined}>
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
