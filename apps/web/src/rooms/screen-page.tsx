/** A room on a television or a projector. It joins as nobody, so it is sent nobody's secrets. */
import "./screen.css";
import type { JSX } from "@solidjs/web";
import { roomPath } from "@wordhand/engine/rooms";
import type { LiveRoom } from "./connection.ts";
import { RoomFrame } from "./frame.tsx";
import { Invitation, NextGame } from "./lobby.tsx";
import { Waiting } from "./move.tsx";
import { People } from "./people.tsx";
import { Phases, type Screens } from "./phases.tsx";
import { Podium } from "./podium.tsx";
import { Reveal } from "./reveal.tsx";
import { Visit } from "./visit.tsx";

function Between(props: { room: LiveRoom; heading: string; children?: JSX.Element }): JSX.Element {
  return (
    <RoomFrame room={props.room} heading={props.heading}>
      {props.children}
      <section class="panel">
        <People room={props.room} />
      </section>
      <NextGame room={props.room} action="Start the game" />
    </RoomFrame>
  );
}

const SCREENS: Screens = {
  lobby: (props) => <Between room={props.room} heading="Wordhand live" />,
  move: (props) => (
    <Waiting room={props.room} note="Everyone is playing. Their moves show here once all are in." />
  ),
  reveal: Reveal,
  over: (props) => (
    <Between room={props.room} heading={`Game ${props.room.view().number} is over`}>
      <Podium room={props.room} />
    </Between>
  ),
};

export default function ScreenPage(): JSX.Element {
  return (
    <Visit isScreen>
      {(room) => (
        <div class="shared-screen">
          <Phases room={room} screens={SCREENS} />
          <aside aria-label="How to join">
            <Invitation code={room.view().code} />
            <p class="links">
              <a href={roomPath(room.view().code)}>Play on this device</a>
            </p>
          </aside>
        </div>
      )}
    </Visit>
  );
}
