/** What surrounds a room's screens: the heading, the clock and the connection's state. */
import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, onSettled, Show } from "solid-js";
import { Gauge } from "../play/table/parts.tsx";
import { counted, duration } from "../shared/ui/format.ts";
import { announce, Masthead } from "../shared/ui/page.tsx";
import { Prose } from "../shared/ui/translation.tsx";
import type { LiveRoom } from "./connection.ts";
import { RoomMenu } from "./menu.tsx";
import { seatsOf } from "./seats.ts";

const TICK_MS = 200;
const NEARLY_OUT_SECONDS = 10;
const ANNOUNCED_SECONDS = [NEARLY_OUT_SECONDS, 20];

export function RoomClock(props: { room: LiveRoom; label?: string }): JSX.Element {
  const [tick, setTick] = createSignal(0);
  onSettled(() => {
    const timer = setInterval(() => setTick((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  });
  const left = createMemo(() => {
    tick();
    return props.room.timeLeft();
  });
  const mark = createMemo(() =>
    props.label ? undefined : ANNOUNCED_SECONDS.find((seconds) => left() <= seconds * 1000),
  );
  createEffect(mark, (seconds) => void (seconds && announce(`Under ${seconds} seconds left.`)));
  const isNearlyOut = (): boolean => mark() === NEARLY_OUT_SECONDS;
  return (
    <Gauge
      label={props.label ?? (isNearlyOut() ? "Nearly out!" : "Time left")}
      urgent={isNearlyOut()}
    >
      <span role="timer">{duration(left())}</span>
    </Gauge>
  );
}

/** Says that the connection is lost, or why the room refused something, or else the `notice`. */
export function Trouble(props: { room: LiveRoom; notice?: string }): JSX.Element {
  const text = (): string | undefined =>
    props.room.isLost()
      ? "Connection lost. Reconnecting…"
      : (props.room.refusal()?.detail ?? props.notice);
  return (
    <Show when={text()}>
      <p class="room-trouble" role="alert">
        <Prose text={text()} />
      </p>
    </Show>
  );
}

interface RoomFrameProps {
  room: LiveRoom;
  heading: string;
  gauge?: JSX.Element;
  notice?: string;
  /** Whether it has two columns on a wide screen. */
  wide?: boolean;
  children: JSX.Element;
}

/** Any screen of a room but the table. It has no tabs, so that a stray tap does not leave. */
export function RoomFrame(props: RoomFrameProps): JSX.Element {
  const { view } = props.room;
  const title = (): string => `Room ${view().code} · ${counted(seatsOf(view()).length, "player")}`;
  onSettled(() => void scrollTo(0, 0));
  return (
    <div class={["frame room all-felt", { wide: Boolean(props.wide) }]}>
      <main class="page">
        <Masthead title={title()} heading={<p class="brand">{props.heading}</p>}>
          {props.gauge}
          <Show when={view().you}>
            <RoomMenu room={props.room} />
          </Show>
        </Masthead>
        <Trouble room={props.room} notice={props.notice} />
        {props.children}
      </main>
    </div>
  );
}
