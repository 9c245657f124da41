import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import type { Day } from "@wordhand/engine";
import { type Week, weekOf } from "@wordhand/engine/leagues";
import type { WeekBoard } from "@wordhand/worker/api";
import { createMemo, Show } from "solid-js";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { today } from "../../shared/server/clock.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { BoardRows } from "../boards/board-rows.tsx";
import { OwnPlace } from "../boards/own-place.tsx";
import { showBoard } from "../boards/score-lines.ts";
import { WeekPager } from "./week-pager.tsx";

function Table(props: { board: WeekBoard }): JSX.Element {
  const shown = createMemo(() => showBoard(props.board, props.board.own ?? undefined));
  return (
    <Show when={shown().players > 0} fallback={<p class="muted hero">No scores for this week.</p>}>
      <Show
        when={shown().place}
        fallback={<p class="muted hero">{counted(shown().players, "player")}</p>}
      >
        {(place) => <OwnPlace place={place()} kind="best" isFinal={props.board.final} />}
      </Show>
      <BoardRows lines={shown().lines} />
    </Show>
  );
}

/** The week's table of all players. */
export function TheLeague(props: { week: Week }): JSX.Element {
  const table = createOwnQuery("GET /weeks/{week}/leaderboard", () => ({ week: props.week }), {
    pace: "slow",
    poll: ({ final }) => !final,
  });
  return (
    <section class="panel" aria-label="The League">
      <h2 class="headline">The League</h2>
      <p class="muted">Everyone's Daily Challenge scores, added up from Monday to Sunday.</p>
      <WeekPager week={props.week} firstWeek={table.data()?.firstWeek} path="/leagues/everyone" />
      <Fetched query={table} label="Adding up the week…">
        {(board) => <Table board={board()} />}
      </Fetched>
    </section>
  );
}

export default function TheLeaguePage(): JSX.Element {
  const params = useParams<{ day?: Day }>();
  return (
    <Page title="The League">
      <TheLeague week={weekOf(params.day ?? today())} />
    </Page>
  );
}
