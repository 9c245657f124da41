/** A room on a television or a projector. It joins as nobody, so it is sent nobody's secrets. */
import "./screen.css";
import type { JSX } from "@solidjs/web";
import { roomPath } from "@wordhand/engine/rooms";
import { RoomFrame } from "./frame.tsx";
import { Invitation, LobbyTable, NextGame } from "./lobby.tsx";
import { Waiting } from "./move.tsx";
import { FinalScores, Podium } from "./podium.tsx";
import { Reveal } from "./reveal.tsx";
import { Phases, type Screens, Visit } from "./visit.tsx";

const SCREENS: Screens = {
  lobby: (props) => (
    <RoomFrame room={props.room} heading="Wordhand live">
      <LobbyTable room={props.room} />
      <NextGame room={props.room} />
    </RoomFrame>
  ),
  move: (props) => <Waiting room={props.room} note="The moves show here once all are in." />,
  reveal: Reveal,
  over: (props) => (
    <RoomFrame room={props.room} heading={`Game ${props.room.view().number} is over`}>
      <Podium room={props.room} />
      <FinalScores view={props.room.view()} />
      <NextGame room={props.room} />
    </RoomFrame>
  ),
};

export default function ScreenPage(props: { code: string }): JSX.Element {
  return (
    <Visit code={props.code} isScreen>
      {(room) => (
        <div class="shared-screen">
          <Phases room={room} screens={SCREENS} />
          <aside aria-label="How to join">
            <Invitation view={room.view()} />
            <p class="links">
              <a href={roomPath(room.view().code)}>Play on this device</a>
            </p>
          </aside>
        </div>
      )}
    </Visit>
  );
}
