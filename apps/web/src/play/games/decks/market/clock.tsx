import type { JSX } from "@solidjs/web";
import { MARKET_MS } from "@wordhand/engine/decks";
import {
  type Accessor,
  createEffect,
  createMemo,
  createSignal,
  onSettled,
  untrack,
} from "solid-js";
import { duration } from "../../../../shared/ui/format.ts";
import { announce } from "../../../../shared/ui/page.tsx";
import type { TryChange } from "../../../table/actions.ts";
import { Gauge } from "../../../table/parts.tsx";
import type { Play } from "../common/play.ts";
import { lockIn, timeUsed, withTimeUsed } from "./moves.ts";

const TICK_MS = 200;
const NEARLY_OUT_SECONDS = 20;
const ANNOUNCED_SECONDS = [10, NEARLY_OUT_SECONDS, 60];

interface DeviceClock {
  /** In milliseconds, at this instant. */
  timeLeft(): number;
  /** Called at every tick from zero on, for as long as the clock is shown. */
  onTimeUp(): void;
  /** Saves the time used with each change. A change that comes too late only locks the market in. */
  tryChange: TryChange<Play>;
}

/**
 * Times a market by two clocks, and believes whichever has gone further. The time of day runs on
 * through a reload or a sleep, but can be set back; `performance.now` cannot.
 */
export function createDeviceClock(shown: Accessor<Play>, tryNow: TryChange<Play>): DeviceClock {
  let last: { startedAt: number | undefined; used: number; at: number } | undefined;

  function read(play: Play): number {
    const [startedAt, at] = [play.market?.startedAt, performance.now()];
    const steady = last && last.startedAt === startedAt ? last.used + at - last.at : 0;
    last = { startedAt, at, used: Math.max(timeUsed(play, Date.now()), steady) };
    return Math.min(MARKET_MS, Math.floor(last.used));
  }

  const tryChange: TryChange<Play> = (move) => {
    let isLate = false;
    const done = tryNow((before) => {
      if (!before.timed || !before.market) return move(before);
      const used = read(before);
      const play = withTimeUsed(before, used, Date.now());
      isLate = used === MARKET_MS;
      return isLate ? lockIn(play, Date.now()) : move(play);
    });
    return done && !isLate;
  };
  const save = (): void => void tryChange((same) => same);

  // The clock may be set back while the page is closed, so the time used is saved on leaving.
  onSettled(() => {
    const saveIfHidden = (): void => void (document.hidden && shown().market && save());
    addEventListener("visibilitychange", saveIfHidden);
    return () => removeEventListener("visibilitychange", saveIfHidden);
  });

  return { timeLeft: () => MARKET_MS - read(shown()), onTimeUp: save, tryChange };
}

export function MarketClock(props: { clock: DeviceClock }): JSX.Element {
  const [left, setLeft] = createSignal(untrack(() => props.clock.timeLeft()));
  const isNearlyOut = (): boolean => left() <= NEARLY_OUT_SECONDS * 1000;

  onSettled(() => {
    const timer = setInterval(() => {
      if (setLeft(props.clock.timeLeft()) <= 0) props.clock.onTimeUp();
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
