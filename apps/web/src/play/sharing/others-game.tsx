import "./sharing.css";
import type { JSX } from "@solidjs/web";
import { closeOf, wonIn } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import type { SharedResult } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { NameReport } from "../../shared/reports/names-and-words.tsx";
import { ApiError } from "../../shared/server/api.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { now } from "../../shared/server/clock.ts";
import type { Query } from "../../shared/server/query.ts";
import { searchParam } from "../../shared/ui/address.ts";
import { Credit } from "../../shared/ui/credit.tsx";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { dayName, duration } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { createOwnAttempts } from "../attempts/own-attempts.ts";
import { createDeal } from "../deals/daily.ts";
import { PlayDeal } from "../deals/playing-again.tsx";
import { VIEWS } from "../games/views.tsx";
import { Viewer } from "../replays/viewer.tsx";
import { FinalScore } from "../results/final-score.tsx";
import { Comparison } from "./comparison.tsx";
import { Marks } from "./marks.tsx";

function Outline(props: { result: SharedResult }): JSX.Element {
  return (
    <section class="panel" aria-label="Rounds">
      <For each={props.result.outline}>
        {(round) => (
          <p class="split-row outline">
            <Marks round={round} />{" "}
            <b>
              {round.points}
              {round.bonus && ` + ${round.bonus}`}
            </b>
          </p>
        )}
      </For>
      <p class="muted">
        The words stay hidden until the day closes, in {duration(closeOf(props.result.day) - now())}
        .
      </p>
    </section>
  );
}

/** The viewer's own best on this deal, wherever they played it. */
function OwnComparison(props: { result: SharedResult }): JSX.Element {
  const on = { game: props.result.game, day: props.result.day };
  const attempts = createOwnAttempts(() => on);
  const deal = createDeal(() => on, VIEWS);
  return (
    <Show when={deal.data()}>
      {(dealt) => <Comparison other={props.result} deal={dealt()} attempts={attempts} />}
    </Show>
  );
}

function Game(props: { result: SharedResult; share?: string }): JSX.Element {
  const { game, day, number, deal, steps, player, score, targets, ranked } = props.result;
  const saveKey = gameDayKey(props.result);
  const table = `/play/${saveKey}${props.share ? `?against=${encodeURIComponent(props.share)}` : ""}`;
  const title = [GAMES[game].title, number && `No. ${number}`, dayName(day)].filter(Boolean);
  return (
    <Page wide={Boolean(steps)} title={title.join(" · ")}>
      <div class="column">
        <h2 class="headline hero">
          <bdi>{player.name}</bdi> scored
        </h2>
        <FinalScore game={game} score={score} won={wonIn(props.result.outline)} targets={targets}>
          <Show when={props.result.crown}>
            <p>
              <span class="crown" /> Won the crown
            </p>
          </Show>
          <Show when={!ranked}>
            <p class="muted">Played after the day closed, so unranked.</p>
          </Show>
        </FinalScore>
        <OwnComparison result={props.result} />
        <Show when={!steps}>
          <Outline result={props.result} />
        </Show>
        <p class="hero">{GAMES[game].description}</p>
        <PlayDeal on={props.result} href={table} />
        <Show when={steps}>
          <p class="muted hero">This day has closed. You can still play its deal, unranked.</p>
        </Show>
        <Credit game={game} />
        <NameReport rows={[props.result]} />
      </div>
      {deal && steps && <Viewer game={game} deal={deal} steps={steps} />}
    </Page>
  );
}

/** Another player's game, as far as the server may show it. One that has been deleted goes. */
export function OthersGame(props: { query: Query<SharedResult>; share?: string }): JSX.Element {
  const isGone = (error?: Error): boolean => error instanceof ApiError && error.isFinal;
  return (
    <Show
      when={!isGone(props.query.error()) && props.query.data()}
      keyed
      fallback={
        <Page title="A game of Wordhand">
          <Pending query={props.query} label="Fetching the game…" />
        </Page>
      }
    >
      {(result) => <Game result={result} share={props.share} />}
    </Show>
  );
}

/** The game that earned a player's place on a closed day's board. */
export default function BoardGamePage(
  props: Pick<GameDay, keyof GameDay> & { player: string },
): JSX.Element {
  const result = createOwnQuery("GET /boards/{game}/{day}/{player}", () => ({
    ...{ game: props.game, day: props.day, player: props.player },
    query: { among: searchParam("among") ?? "leaderboard" },
  }));
  return <OthersGame query={result} />;
}
