import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { type Day, RATED_GAME, writtenDay } from "@wordhand/engine";
import { type Week, weekOf } from "@wordhand/engine/leagues";
import type { LeagueTable } from "@wordhand/worker/api";
import { createSignal, Show } from "solid-js";
import type { GameDay } from "../../shared/games.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { today } from "../../shared/server/clock.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { ShareButtons } from "../../shared/ui/share-buttons.tsx";
import { Leaderboard } from "../boards/leaderboard.tsx";
import { createLiveBoard } from "../boards/live-board.ts";
import { Settings, scoringText } from "./settings.tsx";
import { WeekPager } from "./week-pager.tsx";
import { WeekTable } from "./week-table.tsx";

/** A table as lines for a group chat. */
function chatText(
  title: string,
  rows: readonly (Pick<LeagueTable["rows"][number], "rank" | "player"> & { score: number })[],
): string {
  // The marks keep a right-to-left name from changing places with its score.
  const lines = rows.map(
    ({ rank, player, score }) => `${rank}. \u2068${player.name}\u2069 ${score}`,
  );
  return [`Wordhand: ${title}`, ...lines].join("\n");
}

const SPANS = { day: "Today", week: "By week" } as const;

function ChatButtons(props: { text(): string }): JSX.Element {
  return <ShareButtons label="Share table" copyLabel="Copy as chat text" text={props.text} />;
}

function Today(props: { league: LeagueTable["league"] }): JSX.Element {
  const on = (): GameDay => ({ game: RATED_GAME, day: today() });
  const board = createLiveBoard(
    on,
    () => undefined,
    () => `leagues/${props.league.id}`,
  );
  return (
    <>
      <Leaderboard board={board} on={on()} />
      <ChatButtons
        text={() => chatText(`${props.league.name}, ${writtenDay(today())}`, board.entries())}
      />
    </>
  );
}

function ByWeek(props: { table: LeagueTable }): JSX.Element {
  const text = (): string => {
    const { league, week, rows } = props.table;
    const scores = rows.map((row) => ({ ...row, score: row.total }));
    return chatText(`${league.name}, week of ${writtenDay(week)}`, scores);
  };
  return (
    <>
      <section class="panel" aria-label="The week">
        <WeekPager
          week={props.table.week}
          firstWeek={props.table.league.firstWeek}
          path={`/leagues/${props.table.league.id}`}
        />
        <WeekTable table={props.table} />
      </section>
      <ChatButtons text={text} />
    </>
  );
}

export default function MiniLeaguePage(): JSX.Element {
  const params = useParams<{ league: string; day?: Day }>();
  const week = (): Week => weekOf(params.day ?? today());
  const [span, setSpan] = createSignal<keyof typeof SPANS>("week");
  const table = createOwnQuery(
    "GET /leagues/{league}/weeks/{week}",
    () => ({ league: params.league, week: week() }),
    { poll: ({ final }) => !final },
  );
  return (
    <Page wide={Boolean(table.data())} title="Mini-league">
      <Fetched query={table} label="Fetching the table…">
        {(found) => (
          <>
            <div class="column">
              <header>
                <h2 class="headline">
                  <bdi>{found().league.name}</bdi>
                </h2>
                <p class="muted">{scoringText(found().scoring)}</p>
              </header>
              <Choice legend="Table" options={SPANS} value={span()} onChange={setSpan} />
              <Show when={span() === "week"} fallback={<Today league={found().league} />}>
                <ByWeek table={found()} />
              </Show>
            </div>
            <Show when={found().week === weekOf(today())}>
              <div class="column">
                <Settings table={found()} onChanged={table.reload} />
              </div>
            </Show>
          </>
        )}
      </Fetched>
    </Page>
  );
}
