import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { type Day, RATED_GAME, rungsOf, writtenDay } from "@wordhand/engine";
import { RULES } from "@wordhand/engine/games";
import { daysOfWeek, type Week, weekOf } from "@wordhand/engine/leagues";
import type { Group, LeagueTable } from "@wordhand/worker/api";
import { createSignal, Show } from "solid-js";
import type { GameDay } from "../../shared/games.ts";
import { createApiQuery, createOwnQuery } from "../../shared/server/api-query.ts";
import { today } from "../../shared/server/clock.ts";
import { me } from "../../shared/server/identity.ts";
import { lastAnswered } from "../../shared/storage/finished-attempts.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { ShareButtons } from "../../shared/ui/share-buttons.tsx";
import { createGroupsQuery } from "../groups/day-query.ts";
import { GroupPanel } from "../groups/group-panel.tsx";
import { NamePrompt } from "./name-prompt.tsx";
import { Settings, scoringText } from "./settings.tsx";
import { WeekPager } from "./week-pager.tsx";
import { WeekTable } from "./week-table.tsx";
import { WinnerCard } from "./winner-card.tsx";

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
  const day = createGroupsQuery(on);
  const targets = createApiQuery("GET /daily/{game}/{day}/targets", on);
  const group = (): Group | undefined =>
    day.data()?.groups.find(({ league }) => league?.id === props.league.id);
  const text = (): string => {
    const scores = (group()?.rows ?? []).flatMap(({ rank, player, score }) =>
      rank === null || score === null ? [] : { rank, player, score },
    );
    return chatText(`${props.league.name}, ${writtenDay(today())}`, scores);
  };
  return (
    <Show when={group()} fallback={<Pending query={day} label="Fetching the scores…" />}>
      {(found) => (
        <>
          <GroupPanel
            group={found()}
            on={on()}
            rungs={rungsOf(RULES[RATED_GAME], targets.data())}
            onReacted={day.reload}
          />
          <ChatButtons text={text} />
        </>
      )}
    </Show>
  );
}

function PlayToday(props: { table: LeagueTable }): JSX.Element {
  const own = (): LeagueTable["rows"][number] | undefined =>
    props.table.rows.find(({ player }) => player.id === me()?.id);
  const hasPlayed = (): boolean =>
    Boolean(own()?.days[daysOfWeek(props.table.week).indexOf(today())]);
  return (
    <a class={["button", { primary: !hasPlayed() }]} href={`/play/${RATED_GAME}`}>
      {hasPlayed() ? "Back to today's deal" : "Play today's deal"}
    </a>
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
        <Show when={props.table.winners.length > 0}>
          <WinnerCard table={props.table} />
        </Show>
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
    { poll: ({ final }) => !final, stamp: () => `${me()?.name} ${lastAnswered()}` },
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
              <NamePrompt />
              <Show when={found().week === weekOf(today())}>
                <PlayToday table={found()} />
              </Show>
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
