import type { JSX } from "@solidjs/web";
import type { Version } from "@wordhand/dictionary";
import type { WordJudge } from "@wordhand/engine";
import { createEffect, createMemo } from "solid-js";
import { VIEWS } from "../play/games/views.tsx";
import { createDictionary } from "../shared/words/dictionary.tsx";
import { lastRoom, roomInPlay } from "./back-to-game.tsx";
import type { LiveRoom } from "./connection.ts";
import { Lobby } from "./lobby.tsx";
import { Move } from "./move.tsx";
import { noticeIn } from "./own-game.ts";
import { Over, PreviousResult } from "./podium.tsx";
import { Reveal } from "./reveal.tsx";
import { Phases, type Screens, Visit } from "./visit.tsx";

const NO_WORDS: WordJudge = new Set();

function Room(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  const code = createMemo(() => view().code);
  const number = createMemo(() => view().number);
  createEffect(
    () => [code(), number()] as const,
    ([joined]) => {
      lastRoom.update(() => joined);
      roomInPlay.update(() => joined);
    },
  );
  // The table and the words load in the lobby, since the clock will not wait for them.
  const nextGame = createMemo(() => view().settings.game);
  createEffect(nextGame, (game) => void VIEWS[game].Table.preload().catch(() => {}));
  const dictionary = createDictionary(() => view().dictionary as Version);
  const words = (): WordJudge => dictionary.words.data() ?? NO_WORDS;

  const screens: Screens = {
    lobby: Lobby,
    move: (own) => <Move room={own.room} words={words()} />,
    reveal: (own) => <Reveal room={own.room} notice={noticeIn(own.room.view(), words())} />,
    over: (own) => <Over room={own.room} notice={noticeIn(own.room.view(), words())} />,
  };
  return (
    <>
      <Phases room={props.room} screens={screens} />
      <PreviousResult room={props.room} />
    </>
  );
}

export default function RoomPage(props: { code: string }): JSX.Element {
  return (
    <Visit code={props.code} isScreen={false}>
      {(room) => <Room room={room} />}
    </Visit>
  );
}
