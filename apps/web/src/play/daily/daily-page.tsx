import { useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { addDays, type Day, isClosed, ladderOf } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { createEffect, createMemo, lazy, Show } from "solid-js";
import { gameDayKey } from "../../shared/games.ts";
import { now, today } from "../../shared/server/clock.ts";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { dayName } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { createDictionary } from "../../shared/words/dictionary.tsx";
import { enqueue } from "../attempts/outbox.ts";
import { createDeal, createTargets, type Deal, fetchOnce, hasDeal } from "../deals/daily.ts";
import { VIEWS } from "../games/views.tsx";
import { acceptChallenge } from "../sharing/challenges.ts";
import {
  isFinished,
  newSavedGame,
  openSavedGame,
  positionOf,
  savedGameAt,
} from "../table/saved-games.ts";
import { dismissTutorial, isNewTo, TutorialOffer } from "../table/tutorial-offer.tsx";

/** Long enough for a slow phone to finish what it is drawing. */
const PATIENCE_MS = 400;

const Result = lazy(() => import("./result.tsx"));

/** Today, unless a game that was begun yesterday is on the table, or can still be ranked. */
function dayToPlay(game: GameId, showing: Day | undefined): Day {
  if (showing && savedGameAt(gameDayKey({ game, day: showing }))) return showing;
  const yesterday = addDays(today(), -1);
  const begun = savedGameAt(gameDayKey({ game, day: yesterday }));
  return begun && !isFinished(begun) && !isClosed(yesterday, now()) ? yesterday : today();
}

function DailyGame(props: { deal: Deal }): JSX.Element {
  const { game, day } = props.deal;
  const view = VIEWS[game];
  const saved = openSavedGame({
    view,
    fresh: () => newSavedGame(gameDayKey(props.deal), props.deal),
    onFinish: (done) =>
      enqueue({ game, day, id: done.id, moves: done.moves, score: positionOf(done).score }),
  });
  // The result screen loads after the dictionary, so it delays nothing and still works offline.
  createEffect(
    createDictionary(() => props.deal.dictionary).words.data,
    (words) => void (words && setTimeout(() => Result.preload().catch(() => {}), PATIENCE_MS)),
  );
  const targets = createTargets(() => props.deal);
  const isOffered = createMemo(() => isNewTo(game) && saved.current().moves.length === 0);
  return (
    <Show
      when={!isFinished(saved.current())}
      fallback={<Result deal={props.deal} savedGame={saved.current()} onDiscard={saved.discard} />}
    >
      <view.Table
        title={`${isClosed(day, now()) ? "Unranked" : RULES[game].title} · ${dayName(day)}`}
        rungs={ladderOf(RULES[game], targets())}
        savedGame={saved.current()}
        onChange={(change) => {
          saved.change(change);
          if (saved.current().moves.length > 0) dismissTutorial(game);
        }}
        onGiveUp={saved.discard}
        banner={isOffered() && <TutorialOffer game={game} />}
      />
    </Show>
  );
}

/** Waits a moment for today's table, which spares a slow phone from drawing "Dealing…" first. */
export async function prepareTable(game: GameId): Promise<void> {
  const on = { game, day: today() };
  const ready = Promise.allSettled([VIEWS[game].Table.preload(), hasDeal(on) || fetchOnce(on)]);
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

export function DailyPage(): JSX.Element {
  const params = useParams<{ game: GameId; day?: Day }>();
  const chosen = createMemo((showing?: Day) =>
    params.day ? undefined : dayToPlay(params.game, showing),
  );
  const deal = createDeal(() => ({ game: params.game, day: params.day ?? chosen() ?? today() }));
  const [search] = useSearchParams<{ against?: string }>();
  createEffect(
    () => [params.game, params.day, search.against] as const,
    ([game, day, share]) => void (day && share && acceptChallenge({ game, day }, share)),
  );
  // A table is laid again for other cards, but not when their number or targets arrive.
  return (
    <Show
      when={deal.data() && JSON.stringify([deal.data()?.day, deal.data()?.deal])}
      keyed
      fallback={
        <Page title={RULES[params.game].title}>
          <Pending query={deal} label="Dealing…" />
          <Show when={params.day && deal.error()}>
            <a class="button primary" href={`/play/${params.game}`}>
              Play today's deal
            </a>
          </Show>
        </Page>
      }
    >
      {(_) => <Show when={deal.data()}>{(dealt) => <DailyGame deal={dealt()} />}</Show>}
    </Show>
  );
}
