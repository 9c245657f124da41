import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { MOST_MEMBERS, weekOf } from "@wordhand/engine/leagues";
import { For, Show } from "solid-js";
import { v4 as uuid } from "uuid";
import { api } from "../../shared/server/api.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { today } from "../../shared/server/clock.ts";
import { ensurePlayer, me, refreshProfile } from "../../shared/server/identity.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted } from "../../shared/ui/format.ts";
import { FieldForm } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { FriendsPanel } from "./friends.tsx";
import { TheLeague } from "./the-league.tsx";

function MiniLeagues(): JSX.Element {
  const navigate = useNavigate();
  const list = createOwnQuery("GET /leagues", () => me() && {}, { poll: () => true, pace: "slow" });
  // The same for every press, so that pressing again after a lost answer makes no second league.
  const requestId = uuid();
  async function create(name: string): Promise<void> {
    await ensurePlayer();
    const { id } = await api("POST /leagues", { body: { name, requestId } });
    await refreshProfile().catch(() => {});
    navigate(`/leagues/${id}`);
  }
  return (
    <section class="panel" aria-label="Mini-leagues">
      <h2 class="headline">Mini-leagues</h2>
      <Show when={!list.data()?.leagues.length}>
        <p class="muted">
          A private table for up to {MOST_MEMBERS}: your family, your class, your office.
        </p>
      </Show>
      <Show when={me()}>
        <Fetched query={list} label="Fetching your leagues…">
          {(found) => (
            <ul class="listing">
              <For each={found().leagues}>
                {({ id, name, members }) => (
                  <li>
                    <a href={`/leagues/${id}`}>
                      <bdi>{name}</bdi>
                    </a>
                    <small>{counted(members, "member")}</small>
                  </li>
                )}
              </For>
            </ul>
          )}
        </Fetched>
      </Show>
      <FieldForm label="Name of a new league" action="Create" onSubmit={create} />
    </section>
  );
}

export default function LeaguesPage(): JSX.Element {
  return (
    <Page wide title="Leagues and friends">
      <div class="column">
        <MiniLeagues />
        <FriendsPanel />
      </div>
      <TheLeague week={weekOf(today())} />
    </Page>
  );
}
