/** Tables of the rules, drawn from the engine's constants. */

import type { JSX } from "@solidjs/web";
import {
  LENGTH_BONUSES,
  LETTERS_BY_POINTS,
  MULTIPLIERS,
  RARE_LETTERS,
  type State,
  SWAP_PRICES,
  VOWELS_FOR_MULTIPLIER,
} from "@wordhand/engine/decks";
import { For, Show } from "solid-js";
import { ordinal } from "../../../../shared/ui/format.ts";
import { type Row, Rows } from "../../../table/parts.tsx";
import Working from "./working.tsx";

const spaced = (letters: string): string => [...letters].join(" ");

const POINTS: Row[] = LETTERS_BY_POINTS.map((letters, index) => [spaced(letters), index + 1]);
const LENGTHS: Row[] = LENGTH_BONUSES.map(({ length, bonus }) => [
  `${length} letters`,
  `+${bonus}`,
]);
const TIMES: Row[] = [
  [`${VOWELS_FOR_MULTIPLIER} or more vowels`, `×${MULTIPLIERS.vowels}`],
  [`A rare letter: ${spaced(RARE_LETTERS)}`, `×${MULTIPLIERS.rare}`],
  ["A palindrome", `×${MULTIPLIERS.palindrome}`],
];

export function ScoringTables(): JSX.Element {
  return (
    <>
      <Rows caption="Multipliers" rows={TIMES} />
      <div class="pair">
        <Rows caption="Card points" rows={POINTS} />
        <Rows caption="Length bonus" rows={LENGTHS} />
      </div>
    </>
  );
}

export function PriceList(): JSX.Element {
  return (
    <ol class="prices" aria-label="Swap prices">
      <For each={SWAP_PRICES}>
        {(price, index) => (
          <li>
            <small>{ordinal(index() + 1)}</small> <b>{price}</b>
          </li>
        )}
      </For>
    </ol>
  );
}

export default function Reference(props: { steps: State["steps"] }): JSX.Element {
  return (
    <>
      <section class="panel">
        <h2>Scoring</h2>
        <p class="muted">(card points + length bonus) × multipliers</p>
        <ScoringTables />
      </section>
      <section class="panel">
        <h2>Swap prices</h2>
        <PriceList />
      </section>
      <section class="panel">
        <h2>So far</h2>
        <Show
          when={props.steps.length > 0}
          fallback={<p class="muted">Your rounds and swaps will be listed here.</p>}
        >
          <Working steps={props.steps} />
        </Show>
      </section>
    </>
  );
}
