import { useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { ATTEMPT_LIMIT, addDays, type Day, isClosed, rungsOf } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { createEffect, createMemo, lazy, Match, Show, Switch, untrack } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { now, today } from "../../shared/server/clock.ts";
import { topScore } from "../../shared/storage/finished-attempts.ts";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { dayName, figure } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { createDictionary } from "../../shared/words/dictionary.tsx";
import { giveUpCost } from "../attempts/first-try.ts";
import { queueAttempt, queueBegun } from "../attempts/outbox.ts";
import {
  attemptName,
  createOwnAttempts,
  mayBePlayedElsewhere,
  type OwnAttempts,
} from "../attempts/own-attempts.ts";
import { createDeal, createTargets, type Deal, hasDeal } from "../deals/daily.ts";
import { VIEWS } from "../games/views.tsx";
import { acceptChallenge } from "../sharing/challenges.ts";
import { openSavedGame } from "../table/open-game.ts";
import { isFinished, newSavedGame, positionOf, savedGameAt } from "../table/saved-games.ts";
import { dismissTutorial, isNewTo, TutorialOffer } from "../table/tutorial-offer.tsx";
import { createDeadlineBanner } from "./deadlines.tsx";

/** Long enough for a slow phone to finish what it is drawing. */
const PATIENCE_MS = 400;

const Result = lazy(() => import("./result.tsx"));

/** Today, unless a game that was begun yesterday can still be ranked. */
function dayToPlay(game: GameId): Day {
  const yesterday = addDays(today(), -1);
  const begun = savedGameAt(gameDayKey({ game, day: yesterday }));
  return begun && !isFinished(begun) && !isClosed(yesterday, now()) ? yesterday : today();
}

/** Such as "No. 12 · first try", or "No. 12 · 447 to beat". */
function tableTitle(deal: Deal, id: string, attempts: OwnAttempts): string {
  const name = deal.number && deal.day === today() ? `No. ${deal.number}` : dayName(deal.day);
  const toBeat = topScore(attempts.list().filter((other) => other.id !== id));
  if (toBeat !== undefined) return `${name} · ${figure(toBeat)} to beat`;
  return `${name} · ${isClosed(deal.day, now()) ? "unranked" : attemptName(deal, id, attempts)}`;
}

function NoAttemptsLeft(props: { on: GameDay }): JSX.Element {
  return (
    <Page title={`${RULES[props.on.game].title} · ${dayName(props.on.day)}`}>
      <section class="panel pending">
        <p>You have used all {ATTEMPT_LIMIT} attempts on this deal, so another would not count.</p>
        <a class="button primary" href={`/practice/${props.on.game}`}>
          Practise with a new deal
        </a>
        <a href={`/boards/${gameDayKey(props.on)}`}>See your attempts</a>
      </section>
    </Page>
  );
}

export function DailyGame(props: { deal: Deal }): JSX.Element {
  const { game, day, dictionary, deal } = props.deal;
  const on = { game, day };
  const view = VIEWS[game];
  const saved = openSavedGame({
    view,
    fresh: () => newSavedGame(gameDayKey(on), { game, dictionary, deal }),
    onFinish(done) {
      const [{ id, moves }, { score, won }] = [done, positionOf(done)];
      void queueAttempt({ ...on, id, moves, score, won, inTime: !isClosed(day, now()) });
    },
  });
  const begun = createMemo(() => {
    const current = saved.current();
    return !isFinished(current) && view.isPastOpening(current) ? current.id : undefined;
  });
  createEffect(begun, (id) => void (id && !isClosed(day, untrack(now)) && queueBegun(on, id)));
  const finished = createMemo(() => (saved.isOver() ? saved.current() : undefined), {
    equals: (a, b) => a?.id === b?.id,
  });
  const attempts = createOwnAttempts(
    () => on,
    () => mayBePlayedElsewhere(on),
  );
  const preloadResult = (): unknown =>
    Promise.allSettled([Result.preload(), view.Ending?.preload()]);
  // The result screen loads after the dictionary, so it delays nothing and still works offline.
  createEffect(
    createDictionary(() => props.deal.dictionary).words.data,
    (words) => void (words && setTimeout(preloadResult, PATIENCE_MS)),
  );
  const targets = createTargets(() => props.deal);
  const isOffered = createMemo(
    () => view.Tutorial && isNewTo(game) && saved.current().moves.length === 0,
  );
  const deadline = createDeadlineBanner(on);
  const title = createMemo(() => tableTitle(props.deal, saved.current().id, attempts));
  const cost = createMemo(() => giveUpCost(on, saved.current().id, attempts));
  return (
    <Switch>
      <Match when={finished()} keyed>
        {(done) => (
          <Result
            deal={props.deal}
            savedGame={done}
            attempts={attempts}
            targets={targets}
            onDiscard={saved.discard}
          />
        )}
      </Match>
      <Match when={attempts.used() >= ATTEMPT_LIMIT && !isFinished(saved.current())}>
        <NoAttemptsLeft on={on} />
      </Match>
      <Match when={true}>
        <view.Table
          title={title()}
          rungs={rungsOf(RULES[game], targets())}
          crownLength={props.deal.crownLength}
          savedGame={saved.current()}
          onChange={(change) => {
            saved.change(change);
            if (saved.current().moves.length > 0) dismissTutorial(game);
          }}
          onGiveUp={saved.discard}
          payoff={saved.payoff}
          giveUpCost={cost()}
          banner={deadline() || (isOffered() && <TutorialOffer game={game} />)}
        />
      </Match>
    </Switch>
  );
}

export default function DailyPage(): JSX.Element {
  const params = useParams<{ game: GameId; day?: Day }>();
  // Cards that have been dealt stay on the table through midnight, whether or not they were touched.
  const chosen = createMemo((showing?: GameDay): GameDay | undefined => {
    const { game, day } = params;
    if (day) return undefined;
    return showing?.game === game && hasDeal(showing) ? showing : { game, day: dayToPlay(game) };
  });
  const deal = createDeal(() => chosen() ?? { game: params.game, day: params.day ?? today() });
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
