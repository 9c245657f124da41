import "./groups.css";
import type { JSX } from "@solidjs/web";
import { type Week, weekOf } from "@wordhand/engine/leagues";
import type { Crowns } from "@wordhand/worker/api";
import { createEffect, Repeat, Show } from "solid-js";
import { celebrate } from "../../shared/effects/effects.ts";
import { today } from "../../shared/server/clock.ts";
import { crownsText } from "./group-text.ts";
import { goalNews, isNews, markHeard } from "./news.ts";

/** In a larger league each crown that is drawn stands for several. */
const MOST_DRAWN = 12;

/** A mini-league's crowns filling up towards its goal. Meeting it is celebrated once on each device. */
export function CrownGoal(props: { league: string; week: Week; crowns: Crowns }): JSX.Element {
  let row: HTMLDivElement | undefined;
  const isThisWeek = (): boolean => props.week === weekOf(today());
  const drawn = (): number => Math.min(props.crowns.goal, MOST_DRAWN);
  const lit = (): number =>
    props.crowns.met ? drawn() : Math.floor((drawn() * props.crowns.won) / props.crowns.goal);
  createEffect(
    () => {
      const news = goalNews(props.league, props.week);
      return props.crowns.met && isThisWeek() && isNews(news) ? news : undefined;
    },
    (news) => {
      if (!news) return;
      markHeard(news);
      celebrate("trophy", row);
    },
  );
  return (
    <Show when={props.crowns.goal > 0}>
      <div class={["crown-goal", { met: props.crowns.met }]} ref={row}>
        <span aria-hidden="true">
          <Repeat count={drawn()}>
            {(index) => <span class={["crown", { unwon: index >= lit() }]} />}
          </Repeat>
        </span>
        <p>{crownsText(props.crowns, isThisWeek())}</p>
      </div>
    </Show>
  );
}
