import type { JSX } from "@solidjs/web";
import { GAME_IDS, GAMES } from "@wordhand/engine/games";
import { For } from "solid-js";
import { createApiQuery } from "../../shared/server/api-query.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { dayName, figure } from "../../shared/ui/format.ts";

export function OverviewPanels(props: { token: string }): JSX.Element {
  const overview = createApiQuery("GET /operator/overview", () => ({ token: props.token }));
  return (
    <Fetched query={overview} label="Asking the jobs…">
      {(found) => (
        <>
          <section class="panel" aria-label="Jobs">
            <h2>Jobs</h2>
            <ul class="listing">
              <For each={found().jobs}>
                {({ name, healthy, detail }) => (
                  <li>
                    <p>
                      {name}
                      <br />
                      <small>{detail}</small>
                    </p>
                    <span class={["badge", healthy ? "ranked" : "refused"]}>
                      {healthy ? "Healthy" : "Needs a look"}
                    </span>
                  </li>
                )}
              </For>
            </ul>
          </section>
          <section class="panel">
            <h2>Daily players</h2>
            <table class="rows">
              <thead>
                <tr>
                  <th scope="col">Day</th>
                  <For each={GAME_IDS}>{(game) => <th scope="col">{GAMES[game].title}</th>}</For>
                </tr>
              </thead>
              <tbody>
                <For each={found().days}>
                  {({ day, players }) => (
                    <tr>
                      <th scope="row">{dayName(day)}</th>
                      <For each={GAME_IDS}>{(game) => <td>{figure(players[game])}</td>}</For>
                    </tr>
                  )}
                </For>
              </tbody>
            </table>
          </section>
        </>
      )}
    </Fetched>
  );
}
