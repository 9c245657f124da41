import type { JSX } from "@solidjs/web";
import { MARKET_MS } from "@wordhand/engine/decks";
import { createEffect, createMemo, createSignal, onSettled } from "solid-js";
import { duration } from "../../../../shared/ui/format.ts";
import { announce } from "../../../../shared/ui/page.tsx";
import { Gauge } from "../../../table/parts.tsx";
import type { Play } from "../common/play.ts";
import { isTimeUp, timeUsed } from "./moves.ts";

const TICK_MS = 200;
const NEARLY_OUT_SECONDS = 20;
const ANNOUNCED_SECONDS = [10, NEARLY_OUT_SECONDS, 60];

export function MarketClock(props: { play: Play; onTimeUp(): void }): JSX.Element {
  const [now, setNow] = createSignal(Date.now());
  const left = (): number => MARKET_MS - timeUsed(props.play, now());
  const isNearlyOut = (): boolean => left() <= NEARLY_OUT_SECONDS * 1000;

  onSettled(() => {
    const timer = setInterval(() => {
      setNow(Date.now());
      if (isTimeUp(props.play, Date.now())) props.onTimeUp();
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
