import { MARKET_MS } from "@wordhand/engine/decks";
import { type Accessor, onSettled } from "solid-js";
import type { TryChange } from "../../../table/actions.ts";
import type { Play } from "../common/play.ts";
import type { TimeSource } from "./clock.tsx";
import { lockIn, timeUsed, withTimeUsed } from "./moves.ts";

interface DeviceClock extends TimeSource {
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
