/** What a player's page and a shared screen have in common: getting in, and following the phases. */
import "./rooms.css";
import { dynamicComponent, type JSX } from "@solidjs/web";
import type { RoomView } from "@wordhand/engine/rooms";
import { type Component, createMemo, onSettled, Show, untrack } from "solid-js";
import { onReturn } from "../shared/server/query.ts";
import { Page } from "../shared/ui/page.tsx";
import { postponeUpdates } from "../shared/ui/updates.ts";
import { createConnection, type LiveRoom } from "./connection.ts";

export type Screens = Record<RoomView["phase"], Component<{ room: LiveRoom }>>;

/**
 * Draws the screen for the room's phase. Each is made afresh for its own game and move, and sees only
 * the states of that one, so none need allow for a room that has moved on.
 */
export function Phases(props: { room: LiveRoom; screens: Screens }): JSX.Element {
  const { view } = props.room;
  const turn = createMemo(() => `${view().number} ${view().index} ${view().phase}`);
  return (
    <Show when={turn()} keyed>
      {(own) => {
        let last = untrack(view);
        const Screen = dynamicComponent(() => props.screens[last.phase]);
        const ownView = createMemo(() => {
          if (turn() === own) last = view();
          return last;
        });
        const room = { ...props.room, view: ownView };
        return <Screen room={room} />;
      }}
    </Show>
  );
}

interface VisitProps {
  code: string;
  isScreen: boolean;
  children(room: LiveRoom): JSX.Element;
}

/** A phone that is only waiting would otherwise lock itself. Plain HTTP has no such lock. */
function keepScreenOn(): void {
  onSettled(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    const hold = (): void => {
      release();
      lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    const stopListening = onReturn(hold);
    return () => {
      stopListening();
      release();
    };
  });
}

function Door(props: VisitProps): JSX.Element {
  const connection = untrack(() => createConnection(props.code, props.isScreen));
  const isInside = createMemo(() => Boolean(connection.view()) && !connection.shutOut());
  postponeUpdates();
  keepScreenOn();

  const outside = (): JSX.Element => (
    <Page title="Live room" under="People">
      <section class="panel pending" role="status">
        <Show
          when={connection.shutOut()}
          fallback={
            <p class="waiting">
              {connection.isLost() ? "The room cannot be reached. Trying again…" : "Joining…"}
            </p>
          }
        >
          <p>{connection.shutOut()}</p>
          <a class="button primary" href="/live">
            Make or join a room
          </a>
        </Show>
      </section>
    </Page>
  );
  // Once there is a view, there is always one.
  const room = connection as LiveRoom;
  return (
    <Show when={isInside()} keyed fallback={outside()}>
      {(_) => props.children(room)}
    </Show>
  );
}

export function Visit(props: VisitProps): JSX.Element {
  return (
    <Show when={props.code} keyed>
      {(code) => <Door code={code} isScreen={props.isScreen} children={props.children} />}
    </Show>
  );
}
