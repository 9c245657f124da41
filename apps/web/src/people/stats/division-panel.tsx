import "./stats.css";
import type { JSX } from "@solidjs/web";
import { BANDS, DIVISIONS, neighbour, PLACEMENT_DAYS } from "@wordhand/engine/divisions";
import type { Standing } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { Crest } from "./crest.tsx";
import { outlookOf, standingLine } from "./standing-text.ts";

/** The four bands side by side, and where a percentile falls among them. */
function PercentileBar(props: { percentile: number }): JSX.Element {
  return (
    <div class="percentiles" aria-hidden="true" style={{ "--at": `${props.percentile}%` }}>
      <For each={DIVISIONS}>
        {(division) => {
          const above = neighbour(division, 1);
          const width = (above ? BANDS[above].from : 100) - BANDS[division].from;
          return (
            <span data-division={division} style={{ flex: width }}>
              <Crest division={division} />
            </span>
          );
        }}
      </For>
    </div>
  );
}

export function DivisionPanel(props: { standing: Standing; children?: JSX.Element }): JSX.Element {
  const title = (): string =>
    props.standing.division ? BANDS[props.standing.division].title : "Not yet placed";
  return (
    <section class="panel" aria-label="Your division">
      <header class="crested">
        <Crest division={props.standing.division} />
        <div>
          <h2 class="headline">{title()}</h2>
          <p class="muted">{standingLine(props.standing)}</p>
        </div>
        <Show when={props.standing.rating !== null}>
          <p class="rating">
            <small>Rating</small> <b>{props.standing.rating?.toFixed(1)}</b>
          </p>
        </Show>
      </header>
      <Show when={!props.standing.division}>
        <progress
          value={props.standing.placementDays}
          max={PLACEMENT_DAYS}
          aria-label="Days towards placement"
        />
      </Show>
      <Show when={props.standing.percentile !== null}>
        <PercentileBar percentile={props.standing.percentile ?? 0} />
      </Show>
      <For each={outlookOf(props.standing)}>{(line) => <p class="outlook">{line}</p>}</For>
      {props.children}
    </section>
  );
}
