import type { JSX } from "@solidjs/web";
import {
  ATTEMPT_LIMIT,
  addDays,
  type Day,
  isClosed,
  positionAfter,
  rungsOf,
} from "@wordhand/engine";
import { createEffect, createMemo, lazy, Match, Show, Switch, untrack } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { now, today } from "../../shared/server/clock.ts";
import { acceptChallenge } from "../../shared/storage/challenges.ts";
import { topScore } from "../../shared/storage/finished-attempts.ts";
import { queueAttempt, queueBegun } from "../../shared/storage/play-events.ts";
import { newSavedGame, savedGameAt } from "../../shared/storage/saved-games.ts";
import { searchParam } from "../../shared/ui/address.ts";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { dayName, figure } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { createDictionary } from "../../shared/words/dictionary.tsx";
import { giveUpCost } from "../attempts/first-try.ts";
import {
  attemptName,
  createOwnAttempts,
  mayBePlayedElsewhere,
  type OwnAttempts,
} from "../attempts/own-attempts.ts";
import { createDeal, createTargets, type Deal, hasDeal } from "../deals/daily.ts";
import { type GameView, isOver, isPlayable } from "../table/game-view.ts";
import { openSavedGame } from "../table/open-game.ts";
import { dismissTutorial, isNewTo, TutorialOffer } from "../table/tutorial-offer.tsx";
import { createDeadlineBanner } from "./deadlines.tsx";

/** Long enough for a slow phone to finish what it is drawing. */
const PATIENCE_MS = 400;

const Result = lazy(() => import("./result.tsx"));

/** Today, unless a game that was begun yesterday can still be ranked. */
function dayToPlay(view: GameView): Day {
  const yesterday = addDays(today(), -1);
  const begun = savedGameAt(gameDayKey({ game: view.game, day: yesterday }));
  const isUnderway = begun && isPlayable(begun, view) && !isOver(begun, view);
  return isUnderway && !isClosed(yesterday, now()) ? yesterday : today();
}

/** Such as "No. 12 · first try", or "No. 12 · 447 to beat". */
function tableTitle(deal: Deal, id: string, attempts: OwnAttempts): string {
  const name = deal.number && deal.day === today() ? `No. ${deal.number}` : dayName(deal.day);
  const toBeat = topScore(attempts.list().filter((other) => other.id !== id));
  if (toBeat !== undefined) return `${name} · ${figure(toBeat)} to beat`;
  return `${name} · ${isClosed(deal.day, now()) ? "unranked" : attemptName(deal, id, attempts)}`;
}

function NoAttemptsLeft(props: { on: GameDay; title: string }): JSX.Element {
  return (
    <Page title={`${props.title} · ${dayName(props.on.day)}`}>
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

export function DailyGame(props: { view: GameView; deal: Deal }): JSX.Element {
  const { game, day, dictionary, deal } = props.deal;
  const on = { game, day };
  const { view } = props;
  const saved = openSavedGame({
    view,
    fresh: () => newSavedGame(gameDayKey(on), { game, dictionary, deal }),
    onFinish({ id, deal: cards, moves }) {
      const { score, won } = positionAfter(view.rules, cards, moves);
      queueAttempt({ ...on, id, moves, score, won, inTime: !isClosed(day, now()) });
    },
  });
  const begun = createMemo(() => {
    const current = saved.current();
    return !isOver(current, view) && view.isPastOpening(current) ? current.id : undefined;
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
      <Match when={attempts.used() >= ATTEMPT_LIMIT && !isOver(saved.current(), view)}>
        <NoAttemptsLeft on={on} title={view.rules.title} />
      </Match>
      <Match when={true}>
        <view.Table
          title={title()}
          rungs={rungsOf(view.rules, targets())}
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

export default function DailyPage(props: { view: GameView; day?: Day }): JSX.Element {
  const { view } = props;
  const { game } = view;
  // Cards that have been dealt stay on the table through midnight, whether or not they were touched.
  const chosen = createMemo((showing?: Day): Day | undefined => {
    if (props.day) return undefined;
    return showing && hasDeal({ game, day: showing }) ? showing : dayToPlay(view);
  });
  const deal = createDeal(() => ({ game, day: chosen() ?? props.day ?? today() }), {
    [game]: view,
  });
  createEffect(
    () => [props.day, searchParam("against")] as const,
    ([day, share]) => void (day && share && acceptChallenge({ game, day }, share)),
  );
  // A table is laid again for other cards, but not when their number or targets arrive.
  return (
    <Show
      when={deal.data() && JSON.stringify([deal.data()?.day, deal.data()?.deal])}
      keyed
      fallback={
        <Page title={view.rules.title}>
          <Pending query={deal} label="Dealing…" />
          <Show when={props.day && deal.error()}>
            <a class="button primary" href={`/play/${game}`}>
              Play today's deal
            </a>
          </Show>
        </Page>
      }
    >
      {(_) => <Show when={deal.data()}>{(dealt) => <DailyGame view={view} deal={dealt()} />}</Show>}
    </Show>
  );
}
