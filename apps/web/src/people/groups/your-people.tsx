import type { JSX } from "@solidjs/web";
import { RATED_GAME } from "@wordhand/engine";
import type { Group } from "@wordhand/worker/api";
import { createMemo, Match, Show, Switch } from "solid-js";
import type { GameDay } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import type { Query } from "../../shared/server/query.ts";
import { hasPeople } from "../../shared/storage/current-player.ts";
import { counted, figure } from "../../shared/ui/format.ts";
import { type BoardOf, boardPath, createBoardQuery } from "../boards/board-query.ts";
import { placeText } from "../boards/place-text.ts";
import { GroupName, GroupRows } from "./group-panel.tsx";
import { createGroupsQuery, createHomeQuery } from "./queries.ts";

const MOST_OTHERS = 2;

interface LiveliestProps {
  on: GameDay;
  query: Query<{ groups: Group[] | null } | undefined>;
}

/** The group in which most have played, cut down to its best scores and the player's. */
function Liveliest(props: LiveliestProps): JSX.Element {
  const group = createMemo(() => {
    const [most] = props.query.data()?.groups?.toSorted((a, b) => b.played - a.played) ?? [];
    const others = most?.rows.filter(({ you }) => !you).slice(0, MOST_OTHERS);
    return most && { ...most, rows: most.rows.filter((row) => row.you || others?.includes(row)) };
  });
  const aside = ({ crowns, played, players }: Group): string => {
    if (!crowns?.goal) return `${figure(played)} of ${figure(players)} played`;
    return crowns.met
      ? "Crown goal met!"
      : `${figure(crowns.won)} of ${counted(crowns.goal, "crown")}`;
  };
  return (
    <Show when={group()}>
      {(found) => (
        <section class="panel group" aria-label="Your people">
          <header class="split-row">
            <GroupName group={found()} on={props.on} />
            <span class="muted">{aside(found())}</span>
          </header>
          <GroupRows group={found()} on={props.on} detail="none" onReacted={props.query.reload} />
        </section>
      )}
    </Show>
  );
}

function AsOnHome(props: { on: GameDay }): JSX.Element {
  const query = createHomeQuery();
  return <Liveliest on={props.on} query={query} />;
}

function OnAnyDay(props: { on: GameDay }): JSX.Element {
  const query = createGroupsQuery(() => props.on, { isWatched: false });
  return <Liveliest on={props.on} query={query} />;
}

/** Nearly everyone sees this every day, so it is asked for once and never polled. */
function AmongEveryone(props: { on: GameDay }): JSX.Element {
  const of = (): BoardOf => ({ on: props.on, scope: { kind: "leaderboard" } });
  const board = createBoardQuery(of, false);
  const text = (): string => {
    const place = board.data()?.place;
    if (!place || place.players === 1) return "See the board";
    return `Your best is ${placeText(place).toLowerCase()}`;
  };
  return (
    <a class="quiet hero" href={boardPath(of())}>
      {text()}
    </a>
  );
}

/** Under a result: the player among their own people or, if they have none, among everyone. */
export function YourPeople(props: { on: GameDay }): JSX.Element {
  return (
    <Switch fallback={<OnAnyDay on={props.on} />}>
      <Match when={!hasPeople()}>
        <AmongEveryone on={props.on} />
      </Match>
      <Match when={props.on.game === RATED_GAME && props.on.day === today()}>
        <AsOnHome on={props.on} />
      </Match>
    </Switch>
  );
}
