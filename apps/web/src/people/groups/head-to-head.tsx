import type { JSX } from "@solidjs/web";
import { GAME_IDS, type GameId, RULES } from "@wordhand/engine/games";
import type { Player, HeadToHead as Tallies } from "@wordhand/worker/api";
import { For } from "solid-js";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";

function recordText({ won, lost, drawn }: Tallies[GameId]): string {
  const draws = drawn > 0 ? `, with ${drawn} drawn` : "";
  if (won === lost) return `level at ${won}–${lost}${draws}`;
  return won > lost ? `you lead ${won}–${lost}${draws}` : `they lead ${lost}–${won}${draws}`;
}

/** Who has had the better score more often, on the days that two friends both played. */
export function HeadToHead(props: { friend: Player }): JSX.Element {
  const record = createOwnQuery("GET /friends/{player}/head-to-head", () => ({
    player: props.friend.id,
  }));
  return (
    <Fetched query={record} label="Counting your days…">
      {(found) => (
        <For
          each={GAME_IDS.filter((game) => Object.values(found()[game]).some(Boolean))}
          fallback={<p class="muted">Play on the same day to start your head-to-head record.</p>}
        >
          {(game) => (
            <p class="split-row head-to-head">
              <span>{RULES[game].title}</span> <b>{recordText(found()[game])}</b>
            </p>
          )}
        </For>
      )}
    </Fetched>
  );
}
