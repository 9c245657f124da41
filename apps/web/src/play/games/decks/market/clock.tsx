import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, onSettled, untrack } from "solid-js";
import { duration } from "../../../../shared/ui/format.ts";
import { announce } from "../../../../shared/ui/page.tsx";
import { Gauge } from "../../../table/parts.tsx";

const TICK_MS = 200;
const NEARLY_OUT_SECONDS = 20;
const ANNOUNCED_SECONDS = [10, NEARLY_OUT_SECONDS, 60];

/** Where a market's time comes from: this device, or a server's deadline. */
export interface TimeSource {
  /** In milliseconds, at this instant. */
  timeLeft(): number;
  /** Called at every tick from zero on, for as long as the clock is shown. */
  onTimeUp(): void;
}

export function MarketClock(props: { source: TimeSource }): JSX.Element {
  const [left, setLeft] = createSignal(untrack(() => props.source.timeLeft()));
  const isNearlyOut = (): boolean => left() <= NEARLY_OUT_SECONDS * 1000;

  onSettled(() => {
    const timer = setInterval(() => {
      if (setLeft(props.source.timeLeft()) <= 0) props.source.onTimeUp();
    }, TICK_MS);
    return () => clearInterval(timer);
  });

  const mark = createMemo(() => ANNOUNCED_SECONDS.find((seconds) => left() <= seconds * 1000));
  createEffect(mark, (seconds) => {
    if (seconds) announce(`Under ${seconds} seconds left.`);
  });

  return (
    <Gauge label={isNearlyOut() ? "Nearly out!" : "Time left"} urgent={isNearlyOut()}>
      <span role="timer">{duration(left())}</span>
    </Gauge>
  );
}
