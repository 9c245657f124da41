import type { JSX } from "@solidjs/web";
import { RATED_GAME } from "@wordhand/engine";
import { BANDS, DIVISIONS } from "@wordhand/engine/divisions";
import type { GameId } from "@wordhand/engine/games";
import { type Accessor, For, Show } from "solid-js";
import * as v from "valibot";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { me, profile } from "../../shared/server/identity.ts";
import { playerSignal } from "../../shared/storage/player-storage.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { BEST_SCORES, type BoardScope, FIRST_TRIES, isEveryone } from "./live-board.ts";

const BOARDS = { [FIRST_TRIES]: "First try", [BEST_SCORES]: "Best score" };

const chosen = playerSignal("board", v.picklist([FIRST_TRIES, BEST_SCORES]), FIRST_TRIES);

/** Which of everyone's two boards the player last chose. */
export const usualBoard: Accessor<BoardScope> = chosen.value;

interface ScopeChoiceProps {
  game: GameId;
  value: BoardScope;
  onChange(scope: BoardScope): void;
}

/** Chooses whose scores a leaderboard lists and, for everyone, whether first tries or best scores. */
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
    <div class="board-choices">
      <Show when={isEveryone(props.value) && props.value}>
        {(board) => (
          <Choice
            legend="Board"
            options={BOARDS}
            value={board()}
            onChange={(other) => {
              chosen.update(() => other);
              props.onChange(other);
            }}
          />
        )}
      </Show>
      <select
        aria-label="Players to show"
        onChange={(event) => props.onChange(event.currentTarget.value || usualBoard())}
      >
        <option value="" selected={isEveryone(props.value)}>
          Everyone
        </option>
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
    </div>
  );
}
