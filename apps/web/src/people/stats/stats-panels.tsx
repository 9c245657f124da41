import type { JSX } from "@solidjs/web";
import { writtenDay } from "@wordhand/engine";
import type { Stats } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { figure } from "../../shared/ui/format.ts";
import { LineChart } from "../../shared/ui/line-chart.tsx";
import { Word } from "../../shared/words/word.tsx";

/** More days than this would blur together on a phone. */
const MOST_CHARTED = 120;

export function StatsPanels(props: { stats: Stats }): JSX.Element {
  const recent = (): Stats["days"] => props.stats.days.slice(-MOST_CHARTED);
  const labels = (): string[] => recent().map(({ day }) => writtenDay(day));
  const ratings = (): number[] => recent().flatMap(({ rating }) => rating ?? []);
  const totals = (): [string, number][] => [
    ["Days", props.stats.days.length],
    ["Streak", props.stats.streak],
    ["Longest", props.stats.longestStreak],
    ["Best", Math.max(0, ...props.stats.days.map(({ score }) => score))],
  ];
  return (
    <>
      <section class="panel" aria-label="Your stats">
        <dl class="ledger">
          <For each={totals()}>
            {([name, value]) => (
              <div>
                <dt>{name}</dt>
                <dd>{figure(value)}</dd>
              </div>
            )}
          </For>
        </dl>
        <Show
          when={recent().length > 1}
          fallback={<p class="muted hero">Charts begin with your second day.</p>}
        >
          <LineChart
            title="Score by day"
            labels={labels()}
            series={[{ name: "Score", values: recent().map(({ score }) => score) }]}
          />
          <Show when={ratings().length > 0}>
            <LineChart
              title="Rating"
              labels={labels()}
              series={[{ name: "Rating", values: ratings() }]}
            />
          </Show>
        </Show>
      </section>
      <Show when={props.stats.bestWords.length > 0}>
        <section class="panel">
          <h2>Best words</h2>
          <ol class="listing best-words">
            <For each={props.stats.bestWords}>
              {({ word, points, day }) => (
                <li>
                  <Word word={word} />
                  <small>{writtenDay(day)}</small>
                  <b>{points}</b>
                </li>
              )}
            </For>
          </ol>
        </section>
      </Show>
    </>
  );
}
