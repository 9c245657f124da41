import "./sharing.css";
import { useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { closeOf, type OutlineRound } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import type { SharedResult } from "@wordhand/worker/api";
import { For, Repeat, Show, untrack } from "solid-js";
import {
  BEST_SCORES,
  type BoardScope,
  fetchBoardGame,
  readScope,
} from "../../people/boards/live-board.ts";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { NameReport } from "../../shared/reports/names-and-words.tsx";
import { ApiError } from "../../shared/server/api.ts";
import { now } from "../../shared/server/clock.ts";
import { me } from "../../shared/server/identity.ts";
import { createQuery, type Query } from "../../shared/server/query.ts";
import { Credit } from "../../shared/ui/credit.tsx";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { dayName, duration } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { isUnderway, PlayDeal } from "../deals/playing-again.tsx";
import { Viewer } from "../replays/viewer.tsx";
import { FinalScore } from "../results/final-score.tsx";
import { savedGameAt } from "../table/saved-games.ts";

export function isOwn({ player, mergedInto }: SharedResult): boolean {
  return (mergedInto ?? player.id) === me()?.id;
}

/** A round's words as blank cards: their lengths and multipliers, and no letter. */
export function Marks(props: { round: OutlineRound }): JSX.Element {
  return (
    <span class="marks">
      <For each={props.round.words} fallback={<small>Pass</small>}>
        {({ length, multiplier }) => (
          <span class={{ boosted: multiplier > 1 }}>
            <span class="sr-only">{length} letters </span>
            <Repeat count={length}>{() => <i />}</Repeat>
            <Show when={multiplier > 1}>
              <small>×{multiplier}</small>
            </Show>
          </span>
        )}
      </For>
    </span>
  );
}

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

function Game(props: { result: SharedResult; share?: string }): JSX.Element {
  const { game, day, number, deal, steps, player, score, targets, ranked } = props.result;
  const saveKey = gameDayKey(props.result);
  const table = `/play/${saveKey}${props.share ? `?against=${encodeURIComponent(props.share)}` : ""}`;
  const canCompare = (): boolean =>
    Boolean(props.share && !isOwn(props.result) && savedGameAt(saveKey)) &&
    !isUnderway(props.result);
  const title = [GAMES[game].title, number && `No. ${number}`, dayName(day)].filter(Boolean);
  return (
    <Page wide={Boolean(steps)} title={title.join(" · ")}>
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
        <p class="hero">{GAMES[game].description}</p>
        <PlayDeal on={props.result} href={table} />
        <Show when={canCompare()}>
          <a class="button" href={table}>
            Compare with your game
          </a>
        </Show>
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
export default function BoardGamePage(): JSX.Element {
  const params = useParams<Pick<GameDay, keyof GameDay> & { player: string }>();
  const [search] = useSearchParams<{ among?: string }>();
  const scope = (): BoardScope => readScope(search.among) ?? BEST_SCORES;
  const result = createQuery(
    () => `${gameDayKey(params)}/${scope()}/${params.player}`,
    () => untrack(() => fetchBoardGame(params, scope())),
  );
  return <OthersGame query={result} />;
}
