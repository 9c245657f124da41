/** While a move is open: the player's own table, or the wait for everyone else's. */
import { dynamic, type JSX } from "@solidjs/web";
import { GAMES } from "@wordhand/engine/games";
import { byId } from "@wordhand/engine/rooms";
import { Loading, Show } from "solid-js";
import { VIEWS } from "../play/games/views.tsx";
import { counted } from "../shared/ui/format.ts";
import type { LiveRoom } from "./connection.ts";
import { LeaveLink, RoomClock, RoomFrame, Trouble } from "./frame.tsx";
import { createOwnGame } from "./own-game.ts";
import { Finished, People, ReactionButtons } from "./people.tsx";

export function Waiting(props: { room: LiveRoom; note: string }): JSX.Element {
  const { view } = props.room;
  return (
    <RoomFrame
      room={props.room}
      heading={GAMES[view().game].live.moveName(view().index)}
      gauge={<RoomClock room={props.room} />}
    >
      <p class="room-note" role="status">
        {props.note}
      </p>
      <section class="panel">
        <People room={props.room} />
      </section>
      <Show when={view().you}>
        <div class="room-foot">
          <ReactionButtons room={props.room} />
          <p class="links">
            <LeaveLink room={props.room} />
          </p>
        </div>
      </Show>
    </RoomFrame>
  );
}

function OwnMove(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  const own = createOwnGame(props.room);
  const Table = dynamic(() => VIEWS[view().game].Table);
  const score = (): number => byId(view().players, view().you?.id ?? null)?.score ?? 0;
  const note = (): string =>
    view().you?.moves[view().index]
      ? "Your move is in. Waiting for the others."
      : "Sending your move…";
  return (
    <Show
      when={own.table().moves.length === view().index}
      fallback={<Waiting room={props.room} note={note()} />}
    >
      <Loading fallback={<Waiting room={props.room} note="Dealing…" />}>
        <Table
          title={`Live · ${counted(score(), "point")}`}
          savedGame={own.table()}
          onChange={own.change}
          onGiveUp={props.room.leave}
          tool={<Finished room={props.room} />}
          gauge={<RoomClock room={props.room} />}
          banner={<Trouble room={props.room} />}
          exit={<LeaveLink room={props.room} />}
        />
      </Loading>
    </Show>
  );
}

export function Move(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  return (
    <Show
      when={byId(view().players, view().you?.id ?? null)}
      fallback={
        <Waiting room={props.room} note="A game is under way. You will play in the next." />
      }
    >
      <OwnMove room={props.room} />
    </Show>
  );
}
