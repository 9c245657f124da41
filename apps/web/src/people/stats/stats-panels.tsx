/** A player's record in one game. */
import type { JSX } from "@solidjs/web";
import { gradeName, writtenDay } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import type { Stats } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { today } from "../../shared/server/clock.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { figure } from "../../shared/ui/format.ts";
import { LineChart } from "../../shared/ui/line-chart.tsx";
import { Medal } from "../../shared/ui/medal.tsx";
import { BestWords } from "../word-book/word-lists.tsx";
import { gradeTally, totalsOf } from "./totals.ts";

/** More days than this would blur together on a phone. */
const MOST_CHARTED = 120;

function MonthGrades(props: { game: GameId }): JSX.Element {
  const month = createOwnQuery("GET /archive/{game}/{month}", () => ({
    game: props.game,
    month: today().slice(0, 7),
  }));
  const tally = (): ReturnType<typeof gradeTally> =>
    gradeTally(props.game, month.data()?.days ?? []);
  return (
    <Show when={tally().length > 0}>
      <h3>This month</h3>
      <ul class="grade-tally" aria-label="Grades this month">
        <For each={tally()}>
          {({ grade, days }) => (
            <li>
              <Medal grade={grade} /> {gradeName(grade)} <b>×{days}</b>
            </li>
          )}
        </For>
      </ul>
    </Show>
  );
}

function Charts(props: { days: Stats["days"] }): JSX.Element {
  const recent = (): Stats["days"] => props.days.slice(-MOST_CHARTED);
  const labels = (): string[] => recent().map(({ day }) => writtenDay(day));
  const ratings = (): number[] => recent().flatMap(({ rating }) => rating ?? []);
  const scores = (): number[] => recent().map(({ score }) => score);
  return (
    <Show when={recent().length > 1}>
      <LineChart
        title="Day by day"
        labels={labels()}
        series={[
          { name: "Score", values: scores() },
          ...(ratings().length > 0 ? [{ name: "Rating", values: ratings() }] : []),
        ]}
      />
    </Show>
  );
}

export function StatsPanels(props: { game: GameId }): JSX.Element {
  const stats = createOwnQuery("GET /me/stats/{game}", () => ({ game: props.game }));
  return (
    <Fetched query={stats} label="Fetching your stats…">
      {(found) => (
        <>
          <section class="panel" aria-label="Your stats">
            <dl class="ledger totals">
              <For each={totalsOf(props.game, found())}>
                {([name, value]) => (
                  <div>
                    <dt>{name}</dt>
                    <dd>{figure(value)}</dd>
                  </div>
                )}
              </For>
            </dl>
            <Show when={RULES[props.game].hasGold && found().days.length > 0}>
              <MonthGrades game={props.game} />
            </Show>
            <Charts days={found().days} />
          </section>
          <BestWords words={found().bestWords} />
        </>
      )}
    </Fetched>
  );
}
