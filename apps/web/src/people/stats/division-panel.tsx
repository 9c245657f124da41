import "./stats.css";
import type { JSX } from "@solidjs/web";
import { BANDS, DIVISIONS, neighbour, PLACEMENT_DAYS } from "@wordhand/engine/divisions";
import type { Standing } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { figure } from "../../shared/ui/format.ts";
import { outlookOf } from "./standing-text.ts";

/** The four bands side by side, and where a percentile falls among them. */
function Ladder(props: { percentile: number }): JSX.Element {
  const widths = DIVISIONS.map((division) => {
    const above = neighbour(division, 1);
    return (above ? BANDS[above].from : 100) - BANDS[division].from;
  });
  return (
    <div class="ladder" aria-hidden="true" style={{ "--at": `${props.percentile}%` }}>
      <For each={widths}>{(width) => <span style={{ flex: width }} />}</For>
    </div>
  );
}

export function DivisionPanel(props: { standing: Standing }): JSX.Element {
  const title = (): string =>
    props.standing.division ? BANDS[props.standing.division].title : "Not yet placed";
  return (
    <section class="panel" aria-label="Your division">
      <header class="split-row">
        <h2 class="headline">{title()}</h2>
        <Show when={props.standing.rating !== null}>
          <p>
            Rating <b>{props.standing.rating?.toFixed(1)}</b>
          </p>
        </Show>
      </header>
      <Show when={!props.standing.division}>
        <p class="split-row muted placement">
          <progress
            value={props.standing.placementDays}
            max={PLACEMENT_DAYS}
            aria-label="Days towards placement"
          />
          {props.standing.placementDays} of {PLACEMENT_DAYS} days
        </p>
      </Show>
      <Show when={props.standing.percentile !== null}>
        <Ladder percentile={props.standing.percentile ?? 0} />
        <p class="muted">
          Percentile {Math.floor(props.standing.percentile ?? 0)} in a pool of{" "}
          {figure(props.standing.pool)}.
        </p>
      </Show>
      <For each={outlookOf(props.standing)}>{(line) => <p>{line}</p>}</For>
      <p class="links">
        <a href="/divisions">How divisions work</a>
      </p>
    </section>
  );
}
