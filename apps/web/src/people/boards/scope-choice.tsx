import type { JSX } from "@solidjs/web";
import { RATED_GAME } from "@wordhand/engine";
import { BANDS, DIVISIONS } from "@wordhand/engine/divisions";
import type { GameId } from "@wordhand/engine/games";
import { For, Show } from "solid-js";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { me, profile } from "../../shared/server/identity.ts";
import { type BoardScope, EVERYONE } from "./live-board.ts";

interface ScopeChoiceProps {
  game: GameId;
  value: BoardScope;
  onChange(scope: BoardScope): void;
}

/** Chooses whose scores a leaderboard lists. */
export function ScopeChoice(props: ScopeChoiceProps): JSX.Element {
  const isRated = (): boolean => props.game === RATED_GAME;
  const leagues = createOwnQuery("GET /leagues", () =>
    profile()?.connections?.leagues && isRated() ? {} : undefined,
  );
  const option = (scope: BoardScope, name: string): JSX.Element => (
    <option value={scope} selected={props.value === scope}>
      {name}
    </option>
  );
  return (
    <div class="split-row board-scope">
      <select
        aria-label="Players to show"
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {option(EVERYONE, "Everyone")}
        <Show when={me()}>{option("friends", "Friends")}</Show>
        <Show when={isRated()}>
          <optgroup label="Divisions">
            {DIVISIONS.toReversed().map((division) =>
              option(
                `divisions/${division}`,
                BANDS[division].title +
                  (profile()?.standing.division === division ? " (yours)" : ""),
              ),
            )}
          </optgroup>
        </Show>
        <Show when={leagues.data()?.leagues.length}>
          <optgroup label="Mini-leagues">
            <For each={leagues.data()?.leagues}>
              {({ id, name }) => option(`leagues/${id}`, name)}
            </For>
          </optgroup>
        </Show>
      </select>
      <Show when={props.value.startsWith("divisions/")}>
        <a href="/divisions">How divisions work</a>
      </Show>
      <Show when={props.value === "friends"}>
        <a href="/leagues">Invite a friend</a>
      </Show>
    </div>
  );
}
