import type { JSX } from "@solidjs/web";
import { type Day, RATED_GAME, writtenDay } from "@wordhand/engine";
import { daysOfWeek, type Week, weekOf } from "@wordhand/engine/leagues";
import type { Group, LeagueTable } from "@wordhand/worker/api";
import { createSignal, Show } from "solid-js";
import type { GameDay } from "../../shared/games.ts";
import { NameReport } from "../../shared/reports/names-and-words.tsx";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { today } from "../../shared/server/clock.ts";
import { rename } from "../../shared/server/session.ts";
import { hasChosenName, me } from "../../shared/storage/current-player.ts";
import { lastAnswered } from "../../shared/storage/finished-attempts.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { MoreMenu } from "../../shared/ui/dialog.tsx";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted } from "../../shared/ui/format.ts";
import { FieldForm } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { ShareButtons } from "../../shared/ui/share-buttons.tsx";
import { isolated } from "../boards/names.ts";
import { WeekPager } from "../boards/week-pager.tsx";
import { CrownGoal } from "../groups/crown-goal.tsx";
import { GroupRows } from "../groups/group-panel.tsx";
import { createGroupsQuery } from "../groups/queries.ts";
import { Settings, scoringText } from "./settings.tsx";
import { WeekTable } from "./week-table.tsx";
import { WinnerCard } from "./winner-card.tsx";

/** A table as lines for a group chat. */
function chatText(
  title: string,
  rows: readonly (Pick<LeagueTable["rows"][number], "rank" | "player"> & { score: number })[],
): string {
  const lines = rows.map(({ rank, player, score }) => `${rank}. ${isolated(player.name)} ${score}`);
  return [`Wordhand: ${title}`, ...lines].join("\n");
}

const SPANS = { day: "Today", week: "Week" } as const;

function ChatButtons(props: { text(): string }): JSX.Element {
  return <ShareButtons label="Share table" copyLabel="Copy as chat text" text={props.text} />;
}

function Today(props: { league: LeagueTable["league"] }): JSX.Element {
  const on = (): GameDay => ({ game: RATED_GAME, day: today() });
  const day = createGroupsQuery(on, {
    scope: () => ({ kind: "leagues", league: props.league.id }),
    isWatched: true,
  });
  const group = (): Group | undefined => day.data()?.groups[0];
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
          <section class="panel" aria-label="Today">
            <GroupRows group={found()} on={on()} detail="all" onReacted={day.reload} />
          </section>
          <ChatButtons text={text} />
        </>
      )}
    </Show>
  );
}

function hasPlayedToday({ rows, week }: LeagueTable): boolean {
  return Boolean(rows.find(({ you }) => you)?.days[daysOfWeek(week).indexOf(today())]);
}

/** Asks a guest for a name, so that an invitation does not come from "Plucky Heron 42". */
function NamePrompt(): JSX.Element {
  return (
    <Show when={me() && !hasChosenName()}>
      <section class="panel" aria-label="Your name">
        <FieldForm primary label="What shall we call you?" action="Save" onSubmit={rename} />
        <p class="muted">
          The others see you as <bdi>{me()?.name}</bdi>. Your name is on public boards too.
        </p>
      </section>
    </Show>
  );
}

function Heading(props: { table: LeagueTable; onChanged(): void }): JSX.Element {
  const isThisWeek = (): boolean => props.table.week === weekOf(today());
  return (
    <section class="panel felt" aria-label="The league">
      <header class="split-row">
        <h2 class="headline">
          <bdi>{props.table.league.name}</bdi>
        </h2>
        <MoreMenu title="League settings">
          <Show when={isThisWeek()} fallback={<NameReport rows={props.table.rows} />}>
            <Settings table={props.table} onChanged={props.onChanged} />
          </Show>
        </MoreMenu>
      </header>
      <CrownGoal
        league={props.table.league.id}
        week={props.table.week}
        crowns={props.table.crowns}
      />
      <p class="muted">
        {scoringText(props.table.scoring)}{" "}
        <Show when={props.table.crowns.goal > 0}>
          A word of eight letters or more in round 1 wins that day's crown.
        </Show>
        <Show when={props.table.weeksMet}>
          {(weeks) => ` Goal met in ${counted(weeks(), "week")} so far.`}
        </Show>
      </p>
      <Show when={isThisWeek()}>
        <Show when={!hasPlayedToday(props.table)}>
          <a class="button primary" href={`/play/${RATED_GAME}`}>
            Play today's cards
          </a>
        </Show>
        <ShareButtons
          label="Invite"
          copyLabel="Copy link"
          primary={props.table.rows.length === 1 && hasPlayedToday(props.table)}
          text={() => props.table.league.inviteUrl}
        />
      </Show>
    </section>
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
          pathOf={(week) => `/leagues/${props.table.league.id}/${week}`}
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

export default function MiniLeaguePage(props: { league: string; day?: Day }): JSX.Element {
  const week = (): Week => weekOf(props.day ?? today());
  const [span, setSpan] = createSignal<keyof typeof SPANS>("week");
  const table = createOwnQuery(
    "GET /leagues/{league}/weeks/{week}",
    () => ({ league: props.league, week: week() }),
    { poll: ({ final }) => !final, stamp: () => `${me()?.name} ${lastAnswered()}` },
  );
  return (
    <Page wide={Boolean(table.data())} title="Mini-league" under="People">
      <Fetched query={table} label="Fetching the table…">
        {(found) => (
          <>
            <div class="column">
              <NamePrompt />
              <Heading table={found()} onChanged={table.reload} />
            </div>
            <div class="column">
              <Choice legend="Table" options={SPANS} value={span()} onChange={setSpan} />
              <Show when={span() === "week"} fallback={<Today league={found().league} />}>
                <ByWeek table={found()} />
              </Show>
            </div>
          </>
        )}
      </Fetched>
    </Page>
  );
}
