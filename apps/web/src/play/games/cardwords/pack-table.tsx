import "./pack-table.css";
import type { JSX } from "@solidjs/web";
import {
  type Card,
  lettersOf,
  RANKS,
  type State,
  SUITS,
  setOf,
  writtenRank,
} from "@wordhand/engine/cardwords";
import { For, Show } from "solid-js";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { suitName } from "./play.ts";
import { Suit } from "./suit.tsx";

const PLACES = { gone: "Gone", held: "On the table", due: "To come" } as const;
type Place = keyof typeof PLACES;

function placeOf(card: Card, state: State): Place {
  if ([...setOf(state), ...state.extras].includes(card)) return "held";
  return state.deal.sets.slice(state.steps.length).flat().includes(card) ? "due" : "gone";
}

function Mark(props: { card: Card; place: Place }): JSX.Element {
  return (
    <span class={["mark", props.place]}>
      <Suit of={props.card} />
    </span>
  );
}

/** Each rank's letters, and, during a game, where every card is. */
export function PackTable(props: { state?: State }): JSX.Element {
  return (
    <>
      <table class="pack" translate="no" aria-label="The letters of each rank">
        <thead>
          <tr>
            <For each={[...RANKS]}>{(rank) => <th scope="col">{writtenRank(rank)}</th>}</For>
          </tr>
        </thead>
        <tbody>
          <For each={[0, 1]}>
            {(part) => (
              <tr class="letters">
                <For each={[...RANKS]}>{(rank) => <td>{lettersOf(rank)[part]}</td>}</For>
              </tr>
            )}
          </For>
          <Show when={props.state}>
            {(state) => (
              <For each={[...SUITS]}>
                {(suit) => (
                  <tr>
                    <For each={[...RANKS].map((rank) => rank + suit)}>
                      {(card) => (
                        <td>
                          <Mark card={card} place={placeOf(card, state())} />
                          <span class="sr-only">
                            {suitName(suit)}: {PLACES[placeOf(card, state())]}
                          </span>
                        </td>
                      )}
                    </For>
                  </tr>
                )}
              </For>
            )}
          </Show>
        </tbody>
      </table>
      <Show when={props.state}>
        <p class="pack-key" aria-hidden="true">
          <For each={Object.keys(PLACES) as Place[]}>
            {(place) => (
              <small>
                <Mark card="AS" place={place} /> {PLACES[place]}
              </small>
            )}
          </For>
        </p>
      </Show>
    </>
  );
}

export default function CardsSeen(props: { state: State; onClose(): void }): JSX.Element {
  return (
    <Dialog title="Cards seen" onClose={props.onClose}>
      <PackTable state={props.state} />
    </Dialog>
  );
}
