import type { JSX } from "@solidjs/web";
import { addWeeks, type Week, weekOf } from "@wordhand/engine/leagues";
import type { Group, Player } from "@wordhand/worker/api";
import { createEffect, Show } from "solid-js";
import * as v from "valibot";
import { celebrate } from "../../shared/effects/effects.ts";
import { today } from "../../shared/server/clock.ts";
import { me } from "../../shared/server/identity.ts";
import { playerList } from "../../shared/storage/player-storage.ts";

const MOST_REMEMBERED = 60;

/** The leagues' weeks whose winners the player has heard of, as `LEAGUE/WEEK`. */
const heard = playerList("weeks-heard", v.string());

export function markHeard(league: string, week: Week): void {
  const key = `${league}/${week}`;
  heard.update((keys) => (keys.includes(key) ? keys : [key, ...keys].slice(0, MOST_REMEMBERED)));
}

export function namesOf(players: readonly Player[]): string {
  return new Intl.ListFormat("en-GB").format(players.map(({ name }) => name));
}

/** Tells of last week's winner in a mini-league, until its table is opened or this is put away. */
export function WinnerNotice(props: { group: Group }): JSX.Element {
  const week = (): Week => addWeeks(weekOf(today()), -1);
  const hasWon = (): boolean => props.group.lastWinners.some(({ id }) => id === me()?.id);
  const news = (): Group["league"] => {
    const { league, lastWinners, rows } = props.group;
    const isNews = lastWinners.length > 0 && rows.length > 1;
    return isNews && !heard.value().includes(`${league?.id}/${week()}`) ? league : null;
  };
  createEffect(
    () => news() !== null && hasWon(),
    (isDue, wasDue) => void (isDue && !wasDue && celebrate("trophy")),
  );
  return (
    <Show when={news()}>
      {(league) => (
        <div class="coach">
          <p>
            <bdi>{hasWon() ? "You" : namesOf(props.group.lastWinners)}</bdi> won last week in{" "}
            <bdi>{league().name}</bdi>!{" "}
            <a href={`/leagues/${league().id}/${week()}`}>
              {hasWon() ? "See your card" : "See the table"}
            </a>
          </p>
          <button type="button" class="link" onClick={() => markHeard(league().id, week())}>
            OK
          </button>
        </div>
      )}
    </Show>
  );
}
