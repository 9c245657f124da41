import type { JSX } from "@solidjs/web";
import { addDays, startOf } from "@wordhand/engine";
import {
  BANDS,
  CHECKS_TO_MOVE,
  DIVISIONS,
  MOVE_MARGIN,
  PLACEMENT_DAYS,
  POOL_DAYS,
  RATED_DAYS,
} from "@wordhand/engine/divisions";
import { For, Show } from "solid-js";
import { today } from "../../shared/server/clock.ts";
import { profile } from "../../shared/storage/current-player.ts";
import { localTime } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { Crest } from "./crest.tsx";
import { DivisionPanel } from "./division-panel.tsx";

export default function DivisionsPage(): JSX.Element {
  return (
    <Page wide under="You" title="Divisions" caption="Players of about your strength">
      <div class="column">
        <Show when={profile()}>{(known) => <DivisionPanel standing={known().standing} />}</Show>
        <section class="panel">
          <h2>The four divisions</h2>
          <table class="rows bands">
            <caption>By percentile: the share of players whose rating is below yours.</caption>
            <tbody class="ruled">
              <For each={DIVISIONS.toReversed()}>
                {(division) => (
                  <tr>
                    <th scope="row">
                      <Crest division={division} /> {BANDS[division].title}
                    </th>
                    <td>from {BANDS[division].from}</td>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        </section>
      </div>
      <div class="column">
        <section class="panel">
          <h2>Your rating</h2>
          <p>
            It is an average of your best Daily Challenge score on each of the last {RATED_DAYS}{" "}
            days that you played, the newest counting most. A missed day is skipped, never a zero,
            and extra attempts add no days.
          </p>
        </section>
        <section class="panel">
          <h2>Being placed</h2>
          <p>
            After {PLACEMENT_DAYS} completed days you join the pool: everyone with that many who has
            played in the last {POOL_DAYS} days. Your percentile there is your first division.
          </p>
        </section>
        <section class="panel">
          <h2>Moving</h2>
          <p>
            Each day that you complete brings one check. If {CHECKS_TO_MOVE} checks running find you{" "}
            {MOVE_MARGIN} percentile points beyond your band, you move one division that way. So one
            bad day never sends you down, and nor does time away.
          </p>
          <p>
            Divisions are set with each new deal, at {localTime(startOf(addDays(today(), 1)))} your
            time, and hold all day: today's score counts from tomorrow.
          </p>
        </section>
      </div>
    </Page>
  );
}
