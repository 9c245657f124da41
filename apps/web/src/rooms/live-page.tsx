import "./rooms.css";
import type { JSX } from "@solidjs/web";
import { GAMES, LIVE_GAME_IDS, type LiveGameId } from "@wordhand/engine/games";
import { CODE_LENGTH, MOST_PLAYERS, readCode, roomPath } from "@wordhand/engine/rooms";
import { For, Show } from "solid-js";
import { FIRST_GAME } from "../shared/games.ts";
import { api } from "../shared/server/api.ts";
import { createQuery } from "../shared/server/query.ts";
import { ensurePlayer } from "../shared/server/session.ts";
import { navigate } from "../shared/ui/address.ts";
import { FieldForm, TaskButton } from "../shared/ui/forms.tsx";
import { WordCards } from "../shared/ui/letter-cards.tsx";
import { Page } from "../shared/ui/page.tsx";
import { lastRoom } from "./back-to-game.tsx";

export default function LivePage(): JSX.Element {
  const last = createQuery(
    () => lastRoom.value() ?? undefined,
    (code) => api("GET /rooms/{code}", { code }),
  );

  async function make(game: LiveGameId): Promise<void> {
    await ensurePlayer();
    navigate(roomPath((await api("POST /rooms", { body: { game } })).code));
  }

  async function join(typed: string): Promise<void> {
    const code = readCode(typed);
    if (!code) throw new Error(`That is not a room's code. Check its ${CODE_LENGTH} letters.`);
    await api("GET /rooms/{code}", { code });
    navigate(roomPath(code));
  }

  return (
    <Page title="Play live" caption="In a room, with friends or family" under="People">
      <section class="panel felt room-welcome">
        <WordCards word="LIVE" />
        <h2 class="headline">Play together, right now</h2>
        <p>Up to {MOST_PLAYERS} players, the same cards and one clock. Nobody needs an account.</p>
        <For each={LIVE_GAME_IDS}>
          {(game) => (
            <TaskButton kind={game === FIRST_GAME ? "primary" : ""} onPress={() => make(game)}>
              Make a {GAMES[game].title} room
            </TaskButton>
          )}
        </For>
      </section>
      <section class="panel room-join">
        <h2>Join a room</h2>
        <FieldForm label="Its code" action="Join" onSubmit={join} />
        <Show when={last.data()}>
          {(room) => (
            <a class="button" href={roomPath(room().code)}>
              Back to room {room().code}
            </a>
          )}
        </Show>
      </section>
    </Page>
  );
}
