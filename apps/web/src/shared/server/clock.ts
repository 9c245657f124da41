import { isServer } from "@solidjs/web";
import { type Day, dayAt } from "@wordhand/engine";
import { type Accessor, createSignal, onSettled } from "solid-js";
import * as v from "valibot";
import { storedSignal } from "../storage/stored-signal.ts";

/** Differences smaller than this are network delay, and would make the countdown stutter. */
const TOLERANCE_MS = 2000;
const MOST_OFFSET_MS = 1e13;

/** How far the server's clock is ahead of the device's. */
const offset = storedSignal(
  "clock",
  v.pipe(v.number(), v.minValue(-MOST_OFFSET_MS), v.maxValue(MOST_OFFSET_MS)),
  0,
);

const read = (): number => Date.now() + offset.latest();
const [time, setTime] = createSignal(read(), { ownedWrite: true });
const [day, setDay] = createSignal(dayAt(read()), { ownedWrite: true });

/** The time by the server's clock, to the second. */
export const now: Accessor<number> = isServer ? read : time;
export const today: Accessor<Day> = isServer ? () => dayAt(read()) : day;

function tick(): void {
  setTime(read());
  setDay(dayAt(read()));
}

export function noteServerTime(serverTime: number): void {
  if (Math.abs(serverTime - read()) < TOLERANCE_MS) return;
  offset.update(() => serverTime - Date.now());
  tick();
}

export function keepTime(): void {
  onSettled(() => {
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  });
}
