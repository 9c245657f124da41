import "./line-chart.css";
import type { JSX } from "@solidjs/web";
import { createMemo, For } from "solid-js";
import { figure } from "./format.ts";

export interface Series {
  name: string;
  /** One for each label. */
  values: readonly number[];
}

interface LineChartProps {
  title: string;
  labels: readonly string[];
  /** The first is drawn solid and the second dashed, so that colour is not all that tells them apart. */
  series: readonly Series[];
}

/** Above this many points, dots would hide the line. */
const MOST_DOTS = 31;

/** Round figures below and above all the values. */
function rangeOf(values: readonly number[]): [number, number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = high - low > 200 ? 100 : 20;
  const floor = Math.floor(low / step) * step;
  return [floor, Math.max(Math.ceil(high / step) * step, floor + step)];
}

export function LineChart(props: LineChartProps): JSX.Element {
  const range = createMemo(() => rangeOf(props.series.flatMap(({ values }) => values)));
  /** In hundredths of the chart's width and height. */
  const pointsOf = ({ values }: Series): [number, number][] => {
    const [low, high] = range();
    return values.map((value, index) => [
      values.length > 1 ? (100 * index) / (values.length - 1) : 50,
      (100 * (high - value)) / (high - low),
    ]);
  };
  const spoken = (): string =>
    props.series
      .map(({ name, values }) => `${name}: ${values.slice(-MOST_DOTS).join(", ")}.`)
      .join(" ");

  return (
    <figure class="chart">
      <figcaption class="split-row muted">
        {props.title}
        <span class="legend">
          <For each={props.series.length > 1 ? props.series : []}>
            {({ name }) => <span>{name}</span>}
          </For>
        </span>
      </figcaption>
      <div class="scale" aria-hidden="true">
        <span>{figure(range()[1])}</span>
        <span>{figure(range()[0])}</span>
      </div>
      {/* Only the lines are stretched to fit, since WebKit would make ellipses of the dots. */}
      <svg role="img" aria-label={spoken()}>
        <For each={["0", "50%", "100%"]}>
          {(y) => <line class="grid" x2="100%" y1={y} y2={y} />}
        </For>
        <For each={props.series}>
          {(series) => (
            <g>
              <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <polyline points={pointsOf(series).join(" ")} />
              </svg>
              <For each={series.values.length > MOST_DOTS ? [] : pointsOf(series)}>
                {([x, y]) => <circle cx={`${x}%`} cy={`${y}%`} r="3.5" />}
              </For>
            </g>
          )}
        </For>
      </svg>
      <p class="split-row" aria-hidden="true">
        <span>{props.labels[0]}</span>
        <span>{props.labels.length > 1 && props.labels.at(-1)}</span>
      </p>
    </figure>
  );
}
