import type { JSX } from "@solidjs/web";
import type { Version } from "@wordhand/dictionary";
import { createEffect, createMemo } from "solid-js";
import { VIEWS } from "../play/games/views.tsx";
import { createDictionary } from "../shared/words/dictionary.tsx";
import type { LiveRoom } from "./connection.ts";
import { lastRoom } from "./live-page.tsx";
import { Lobby } from "./lobby.tsx";
import { Move } from "./move.tsx";
import { Phases, type Screens } from "./phases.tsx";
import { Over } from "./podium.tsx";
import { Reveal } from "./reveal.tsx";
import { Visit } from "./visit.tsx";

const SCREENS: Screens = { lobby: Lobby, move: Move, reveal: Reveal, over: Over };

function Room(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  const code = createMemo(() => view().code);
  createEffect(code, (joined) => lastRoom.update(() => joined));
  // The table and the words load in the lobby, since the clock will not wait for them.
  const nextGame = createMemo(() => view().settings.game);
  createEffect(nextGame, (game) => void VIEWS[game].Table.preload().catch(() => {}));
  createDictionary(() => view().dictionary as Version);
  return <Phases room={props.room} screens={SCREENS} />;
}

export default function RoomPage(): JSX.Element {
  return <Visit isScreen={false}>{(room) => <Room room={room} />}</Visit>;
}
