import type { JSX } from "@solidjs/web";
import { addDays, RATED_GAME, rungsOf, startOf } from "@wordhand/engine";
import { GAME_IDS, RULES } from "@wordhand/engine/games";
import { createMemo, For, Show } from "solid-js";
import { leaderAmong } from "../../people/groups/row-text.ts";
import { createDeal } from "../../play/deals/daily.ts";
import { FIRST_GAME } from "../../shared/games.ts";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { now, today } from "../../shared/server/clock.ts";
import { me, streakOf } from "../../shared/server/identity.ts";
import { dayName, duration, localTime } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { ThemeChoice } from "../../shared/ui/theme.tsx";
import { createHomeQuery } from "./home-query.ts";
import { OwnNews } from "./own-news.tsx";
import { Reminder } from "./reminder.tsx";
import { TodaysGame } from "./todays-game.tsx";

function Footer(): JSX.Element {
  const nextDeal = createMemo(() => startOf(addDays(today(), 1)));
  const nextDealAt = createMemo(() => localTime(nextDeal()));
  return (
    <>
      <section class="panel" aria-label="Next deal">
        <div class="split-row">
          <p>
            Next deal in{" "}
            <b class="countdown" role="timer">
              {duration(nextDeal() - now())}
            </b>
          </p>
          <Reminder />
        </div>
        <p class="muted">
          At <time>{nextDealAt()}</time> your time.
        </p>
      </section>
      <ThemeChoice />
      <p class="links">
        <a href="/tutorial">Tutorial</a>
        <a href="/archive">Archive</a>
        <a href="/rules">How to play</a>
        <a href="/verify">Verify a replay</a>
        <a href="/privacy">Privacy</a>
        <a href="/credits">Credits</a>
      </p>
      <div class="muted hero">
        Wordhand is in public beta.{" "}
        <ReportLink about={{ kind: "feedback" }}>Tell us what you think</ReportLink>
      </div>
    </>
  );
}

export default function HomePage(): JSX.Element {
  const home = createHomeQuery();
  const deal = createDeal(() => ({ game: RATED_GAME, day: today() }));
  const title = (): string => {
    const number = deal.data()?.number;
    return number ? `${dayName(today())} · No. ${number}` : dayName(today());
  };
  const leader = createMemo(() => leaderAmong(home.data()?.groups ?? [], me()?.id));
  // What lies below the games appears all at once, and then stays, so that none of it is pushed down.
  const isReady = createMemo(
    (was?: boolean) => was || Boolean(!me() || home.data() || home.error()),
  );
  return (
    <Page
      wide
      title={title()}
      badge={
        <Show when={streakOf(FIRST_GAME)}>
          {(days) => <p class="badge streak">{days()}-day streak</p>}
        </Show>
      }
    >
      <div class="column">
        <For each={GAME_IDS}>
          {(game) => <TodaysGame game={game} leader={game === RATED_GAME ? leader() : undefined} />}
        </For>
      </div>
      <div class="column">
        <Show when={isReady()}>
          <OwnNews home={home} rungs={rungsOf(RULES[RATED_GAME], deal.data()?.targets)} />
          <Footer />
        </Show>
      </div>
    </Page>
  );
}
