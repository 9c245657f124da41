/** What a player's page and a shared screen have in common: getting into a room, and staying awake. */
import "./rooms.css";
import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createMemo, onSettled, Show, untrack } from "solid-js";
import { onReturn } from "../shared/server/query.ts";
import { Page } from "../shared/ui/page.tsx";
import { postponeUpdates } from "../shared/ui/updates.ts";
import { createConnection, type LiveRoom } from "./connection.ts";

interface VisitProps {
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

function Door(props: VisitProps & { code: string }): JSX.Element {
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
  const params = useParams<{ code: string }>();
  return (
    <Show when={params.code} keyed>
      {(code) => <Door {...props} code={code} />}
    </Show>
  );
}
