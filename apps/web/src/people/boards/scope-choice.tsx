import type { JSX } from "@solidjs/web";
import { type BoardScope, RATED_GAME, readScope, scopeName } from "@wordhand/engine";
import { BANDS, DIVISIONS } from "@wordhand/engine/divisions";
import type { GameId } from "@wordhand/engine/games";
import { For, Show } from "solid-js";
import * as v from "valibot";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { me, profile } from "../../shared/storage/current-player.ts";
import { playerSignal } from "../../shared/storage/player-storage.ts";

const LEAGUES_FRESH_MS = 5 * 60_000;

const usual = playerSignal("board", v.picklist(["first-tries", "leaderboard"]), "first-tries");

/** Which of everyone's two boards for a day the player last chose. */
export function usualBoard(): BoardScope {
  return { kind: usual.value() };
}

interface ScopeChoiceProps {
  game: GameId;
  value: BoardScope;
  onChange(scope: BoardScope): void;
}

/** A board's one chooser: whose scores it lists. */
export function ScopeChoice(props: ScopeChoiceProps): JSX.Element {
  const isRated = (): boolean => props.game === RATED_GAME;
  const leagues = createOwnQuery(
    "GET /leagues",
    () => (profile()?.connections.leagues ? {} : undefined),
    { freshMs: LEAGUES_FRESH_MS },
  );
  const option = (scope: BoardScope, name: string): JSX.Element => (
    <option value={scopeName(scope)} selected={scopeName(props.value) === scopeName(scope)}>
      {name}
    </option>
  );
  function choose(name: string): void {
    const scope = readScope(name) ?? usualBoard();
    const { kind } = scope;
    if (kind === "first-tries" || kind === "leaderboard") usual.update(() => kind);
    props.onChange(scope);
  }
  return (
    <select aria-label="Board" onChange={(event) => choose(event.currentTarget.value)}>
      <optgroup label="Everyone">
        {option({ kind: "first-tries" }, "First try")}
        {option({ kind: "leaderboard" }, "Best score")}
        <Show when={isRated()}>{option({ kind: "week" }, "The League")}</Show>
      </optgroup>
      <Show when={me()}>
        <optgroup label="Your people">
          {option({ kind: "friends" }, "Friends")}
          <For each={leagues.data()?.leagues}>
            {({ id, name }) => option({ kind: "leagues", league: id }, name)}
          </For>
        </optgroup>
      </Show>
      <Show when={isRated()}>
        <optgroup label="Divisions">
          {DIVISIONS.toReversed().map((division) =>
            option(
              { kind: "divisions", division },
              BANDS[division].title + (profile()?.standing.division === division ? " (yours)" : ""),
            ),
          )}
        </optgroup>
      </Show>
    </select>
  );
}
