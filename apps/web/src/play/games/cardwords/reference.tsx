/** Tables of the rules, drawn from the engine's constants. */

import type { JSX } from "@solidjs/web";
import {
  CARD_POINTS,
  LONGEST_WORD,
  MULTIPLIERS,
  NO_EXTRAS_BONUS,
  type State,
} from "@wordhand/engine/cardwords";
import { Show } from "solid-js";
import { type Row, Rows } from "../../table/parts.tsx";
import { PackTable } from "./pack-table.tsx";
import Working from "./working.tsx";

const POINTS: Row[] = [
  ["Ace to 10", CARD_POINTS.number],
  ["Jack, queen or king", CARD_POINTS.picture],
];
const BONUSES: Row[] = [
  ["All red or all black", `×${MULTIPLIERS.colour}`],
  [`${LONGEST_WORD} letters`, `×${MULTIPLIERS.length}`],
  ["No extra in the whole game", `+${NO_EXTRAS_BONUS}`],
];

export function ScoringTables(): JSX.Element {
  return (
    <>
      <Rows caption="Card points" rows={POINTS} />
      <Rows caption="Bonuses" rows={BONUSES} />
    </>
  );
}

export default function Reference(props: { state: State }): JSX.Element {
  return (
    <>
      <section class="panel">
        <h2>Scoring</h2>
        <ScoringTables />
      </section>
      <section class="panel">
        <h2>Cards seen</h2>
        <PackTable state={props.state} />
      </section>
      <section class="panel">
        <h2>So far</h2>
        <Show
          when={props.state.steps.length > 0}
          fallback={<p class="muted">Your words will be listed here.</p>}
        >
          <Working steps={props.state.steps} />
        </Show>
      </section>
    </>
  );
}
