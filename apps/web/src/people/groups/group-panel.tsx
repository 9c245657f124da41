import "./groups.css";
import type { JSX } from "@solidjs/web";
import { addWeeks, type Week, weekOf } from "@wordhand/engine/leagues";
import type { Group } from "@wordhand/worker/api";
import { createEffect, For, Show } from "solid-js";
import { celebrate } from "../../shared/effects/effects.ts";
import type { GameDay } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { me } from "../../shared/storage/current-player.ts";
import { figure } from "../../shared/ui/format.ts";
import { boardPath } from "../boards/board-query.ts";
import { namesOf } from "../boards/names.ts";
import { CrownGoal } from "./crown-goal.tsx";
import { MemberRow } from "./member-row.tsx";
import { isNews, markHeard, winnerNews } from "./news.ts";

interface GroupProps {
  group: Group;
  on: GameDay;
  onReacted(): void;
}

/** A group's name, which leads to its own page. */
export function GroupName(props: Pick<GroupProps, "group" | "on">): JSX.Element {
  const href = (): string =>
    props.group.league
      ? `/leagues/${props.group.league.id}`
      : boardPath({ on: props.on, scope: { kind: "friends" } });
  return (
    <h2>
      <a href={href()}>
        <bdi>{props.group.league?.name ?? "Friends"}</bdi>
      </a>
    </h2>
  );
}

/** Its players' day. `detail` is how much is said under their names. */
export function GroupRows(props: GroupProps & { detail: "none" | "own" | "all" }): JSX.Element {
  return (
    <ol class="members" aria-label="Players">
      <For each={props.group.rows} keyed={({ player }) => player.id}>
        {(row) => (
          <MemberRow row={row()} on={props.on} detail={props.detail} onReacted={props.onReacted} />
        )}
      </For>
    </ol>
  );
}

function GroupPanel(props: GroupProps & { offersLive: boolean }): JSX.Element {
  const turnout = (): string =>
    `${figure(props.group.played)} of ${figure(props.group.players)} played`;
  const unshown = (): number => props.group.players - props.group.rows.length;
  const everyone = (): string => {
    const league = props.group.league?.id;
    return boardPath({
      on: props.on,
      scope: league ? { kind: "leagues", league } : { kind: "friends" },
    });
  };
  return (
    <section class="panel group" aria-label={props.group.league?.name ?? "Friends today"}>
      <header class="split-row">
        <GroupName group={props.group} on={props.on} />
        <Show when={props.offersLive} fallback={<span class="muted">{turnout()}</span>}>
          <a class="quiet" href="/live">
            Play live
          </a>
        </Show>
      </header>
      <GroupRows group={props.group} on={props.on} onReacted={props.onReacted} detail="own" />
      <Show when={unshown() > 0}>
        <a class="quiet" href={everyone()}>
          {figure(unshown())} more
        </a>
      </Show>
      <Show when={props.group.crowns}>
        {(crowns) => (
          <CrownGoal
            league={props.group.league?.id ?? ""}
            week={weekOf(props.on.day)}
            crowns={crowns()}
          />
        )}
      </Show>
    </section>
  );
}

/** Tells of last week's winner in a mini-league, until its table is opened or this is put away. */
function WinnerNotice(props: { group: Group }): JSX.Element {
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

/** A day in each of some groups, under any news of last week's winner. The first may offer a live room. */
export function GroupPanels(
  props: Omit<GroupProps, "group"> & { groups: readonly Group[]; offersLive?: boolean },
): JSX.Element {
  return (
    <For each={props.groups} keyed={({ league }) => league?.id ?? "friends"}>
      {(group, index) => (
        <>
          <WinnerNotice group={group()} />
          <GroupPanel
            group={group()}
            on={props.on}
            offersLive={Boolean(props.offersLive) && index() === 0}
            onReacted={props.onReacted}
          />
        </>
      )}
    </For>
  );
}
