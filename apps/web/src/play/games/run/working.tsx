import "./working.css";
import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import {
  factorsOf,
  handsIn,
  jokerName,
  jokersIn,
  type State,
  type WordScore,
} from "@wordhand/engine/run";
import { For } from "solid-js";
import { Word } from "../../../shared/words/word.tsx";
import type { WorkingProps } from "../../table/game-view.ts";

/** "BOASTED 29 × 17 × 3 Choir, Tower, Watch, Anvil 1,479". */
export function WordLine(props: { score: WordScore }): JSX.Element {
  const sum = (): string => {
    const { points, multiplier, boost } = factorsOf(props.score);
    const names = props.score.effects.map(({ joker }) => jokerName(joker)).join(", ");
    return `${points} × ${multiplier}${boost > 1 ? ` × ${boost}` : ""}${names && ` with ${names}`}`;
  };
  return (
    <p class="run-word">
      <Word word={props.score.word} /> <small>{sum()}</small>{" "}
      <b>{writtenPoints(props.score.points)}</b>
    </p>
  );
}

/** Each hand with the joker taken for it, its target and its words. */
export default function Working(props: WorkingProps<State["steps"]>): JSX.Element {
  const first = (): number => Math.floor((props.from ?? 0) / 2);
  const taken = (at: number): string => jokersIn(props.steps).map(jokerName)[at] ?? "";
  return (
    <ol class="run-hands ruled">
      <For each={handsIn(props.steps).slice(first())}>
        {(hand, index) => (
          <li>
            <p class="split-row">
              <span>
                <b>Hand {first() + index() + 1}</b> · took {taken(first() + index())}
              </span>
              <span>
                {hand.points >= hand.target ? "Won" : "Lost"}: <b>{writtenPoints(hand.points)}</b>{" "}
                of {writtenPoints(hand.target)}
              </span>
            </p>
            <For each={hand.words}>{(score) => <WordLine score={score} />}</For>
          </li>
        )}
      </For>
    </ol>
  );
}
