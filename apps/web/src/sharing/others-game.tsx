import type { JSX } from "@solidjs/web";
import { closeOf } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import type { SharedResult } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { Credit } from "../about/credit.tsx";
import { nameOf } from "../daily/deals.ts";
import { Viewer } from "../replays/viewer.tsx";
import { NameReport } from "../reports/name-report.tsx";
import { now } from "../server/clock.ts";
import type { Query } from "../server/query.ts";
import { Pending } from "../shell/fallbacks.tsx";
import { dayName, duration } from "../shell/format.ts";
import { Page } from "../shell/page.tsx";
import { FinalScore } from "../table/final-score.tsx";
import { Marks } from "./marks.tsx";

function Outline(props: { result: SharedResult }): JSX.Element {
  return (
    <section class="panel" aria-label="Rounds">
      <For each={props.result.outline}>
        {(round) => (
          <p class="spread outline">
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

function Game(props: { result: SharedResult; share?: string }): JSX.Element {
  const { game, day, deal, steps, player, score, targets, ranked } = props.result;
  const against = props.share ? `?against=${encodeURIComponent(props.share)}` : "";
  return (
    <Page wide={Boolean(steps)} title={`${GAMES[game].title} · ${dayName(day)}`}>
      <div class="column">
        <h2 class="headline hero">
          <bdi>{player.name}</bdi> scored
        </h2>
        <FinalScore game={game} score={score} targets={targets}>
          <Show when={!ranked}>
            <p class="muted">Played after the day closed, so unranked.</p>
          </Show>
        </FinalScore>
        <Show when={!steps}>
          <Outline result={props.result} />
        </Show>
        <a class="button primary" href={`/play/${nameOf(props.result)}${against}`}>
          Play this deal
        </a>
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

/** Another player's game, as far as the server may show it. */
export function OthersGame(props: { query: Query<SharedResult>; share?: string }): JSX.Element {
  return (
    <Show
      when={props.query.data()}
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
