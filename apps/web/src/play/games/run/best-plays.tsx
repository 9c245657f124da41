/** What everyday words could have made of each hand, with the jokers that the player held. */
import "./working.css";
import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import {
  type Deal,
  handsIn,
  jokersIn,
  type Move,
  Plays,
  scoreHand,
  totalOf,
  type WordScore,
} from "@wordhand/engine/run";
import { type Accessor, createMemo, For, Show } from "solid-js";
import { createQuery } from "../../../shared/server/query.ts";
import { fetchList } from "../../../shared/words/lists.ts";
import type { PlayedProps } from "../../table/game-view.ts";
import { stateOf } from "./play.ts";
import { WordLine } from "./working.tsx";

type Run = PlayedProps<Deal, Move>["played"];

/** For each hand that was played, once the everyday words have loaded. */
export function createBestPlays(played: Run): Accessor<WordScore[][] | undefined> {
  const everyday = createQuery(
    () => `${played.dictionary}/everyday`,
    () => fetchList(played.dictionary, "everyday"),
  );
  const jokers = jokersIn(played.moves);
  return createMemo(() => {
    const list = everyday.data();
    return (
      list &&
      played.deal.hands.slice(0, jokers.length).map((hand, at) => {
        const held = jokers.slice(0, at + 1);
        return scoreHand(new Plays(hand, list).best(held).words, held);
      })
    );
  });
}

export default function BestPlays(props: PlayedProps<Deal, Move>): JSX.Element {
  const best = createBestPlays(props.played);
  const banked = handsIn(stateOf(props.played).steps);
  return (
    <Show when={best()} fallback={<p class="muted">Fetching the dictionary…</p>}>
      {(plays) => (
        <ol class="run-hands ruled" aria-label="Best everyday plays">
          <For each={plays()}>
            {(words, at) => (
              <li>
                <p class="split-row">
                  <span>
                    <b>Hand {at() + 1}</b> · you made {writtenPoints(banked[at()]?.points ?? 0)}
                  </span>
                  <span>
                    Best everyday: <b>{writtenPoints(totalOf(words))}</b>
                  </span>
                </p>
                <For each={words}>{(score) => <WordLine score={score} />}</For>
              </li>
            )}
          </For>
        </ol>
      )}
    </Show>
  );
}
