import "./leagues.css";
import type { JSX } from "@solidjs/web";
import { RATED_GAME } from "@wordhand/engine";
import { Show } from "solid-js";
import { v4 as uuid } from "uuid";
import type { GameDay } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { today } from "../../shared/server/clock.ts";
import { ensurePlayer, refreshProfile } from "../../shared/server/session.ts";
import { me } from "../../shared/storage/current-player.ts";
import { navigate } from "../../shared/ui/address.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { FieldForm } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { GroupPanels } from "../groups/group-panel.tsx";
import { createGroupsQuery } from "../groups/queries.ts";
import { FriendsPanel } from "./friends.tsx";

function NewLeague(): JSX.Element {
  // The same for every press, so that pressing again after a lost answer makes no second league.
  const requestId = uuid();
  async function create(name: string): Promise<void> {
    await ensurePlayer();
    const { id } = await api("POST /leagues", { body: { name, requestId } });
    await refreshProfile().catch(() => {});
    navigate(`/leagues/${id}`);
  }
  return (
    <section class="panel" aria-label="Start a mini-league">
      <h2>Start a mini-league</h2>
      <p class="muted">A table for your family, class or office, and crowns to collect together.</p>
      <FieldForm label="Its name" placeholder="Sunday Lunch" action="Create" onSubmit={create} />
    </section>
  );
}

export default function PeoplePage(): JSX.Element {
  const on = (): GameDay => ({ game: RATED_GAME, day: today() });
  const day = createGroupsQuery(on, { isWatched: true });
  return (
    <Page wide title="People" caption="Your mini-leagues, friends and live rooms" under="People">
      <div class="column">
        <Show when={me()}>
          <Fetched query={day} label="Finding your people…">
            {(found) => <GroupPanels groups={found().groups} on={on()} onReacted={day.reload} />}
          </Fetched>
        </Show>
        <section class="panel felt" aria-label="Play live">
          <h2>Play live</h2>
          <p class="muted">Up to eight of you, with the same cards at once.</p>
          <a class="button primary" href="/live">
            Start or join a room
          </a>
        </section>
      </div>
      <div class="column">
        <FriendsPanel
          known={day.data()?.groups.find(({ league }) => !league)?.players}
          onChanged={day.reload}
        />
        <NewLeague />
      </div>
    </Page>
  );
}
