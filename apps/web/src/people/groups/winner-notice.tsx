import type { JSX } from "@solidjs/web";
import { addWeeks, type Week, weekOf } from "@wordhand/engine/leagues";
import type { Group } from "@wordhand/worker/api";
import { createEffect, Show } from "solid-js";
import { celebrate } from "../../shared/effects/effects.ts";
import { today } from "../../shared/server/clock.ts";
import { me } from "../../shared/server/identity.ts";
import { namesOf } from "../boards/names.ts";
import { isNews, markHeard, winnerNews } from "./news.ts";

/** Tells of last week's winner in a mini-league, until its table is opened or this is put away. */
export function WinnerNotice(props: { group: Group }): JSX.Element {
  const week = (): Week => addWeeks(weekOf(today()), -1);
  const hasWon = (): boolean => props.group.lastWinners.some(({ id }) => id === me()?.id);
  const news = (): Group["league"] => {
    const { league, lastWinners, players } = props.group;
    const wasRace = lastWinners.length > 0 && players > 1;
    return league && wasRace && isNews(winnerNews(league.id, week())) ? league : null;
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
          <button
            type="button"
            class="link"
            onClick={() => markHeard(winnerNews(league().id, week()))}
          >
            OK
          </button>
        </div>
      )}
    </Show>
  );
}
