import "./home.css";
import type { JSX } from "@solidjs/web";
import { addDays, startOf } from "@wordhand/engine";
import { GAME_IDS } from "@wordhand/engine/games";
import { createMemo, For, onSettled } from "solid-js";
import { MoveNotice } from "../../people/stats/move-notice.tsx";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { now, today } from "../../shared/server/clock.ts";
import { profile, refreshProfile } from "../../shared/server/identity.ts";
import { dayName, duration, localTime } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { ThemeChoice } from "../../shared/ui/theme.tsx";
import { GameCard } from "./game-card.tsx";
import { Reminder } from "./reminder.tsx";

export default function HomePage(): JSX.Element {
  const nextDeal = createMemo(() => startOf(addDays(today(), 1)));
  const nextDealAt = createMemo(() => localTime(nextDeal()));
  // The player may have played on another device since the profile was loaded.
  onSettled(() => void (profile() && refreshProfile().catch(() => {})));
  return (
    <Page wide title={`Daily word-card games · ${dayName(today())}`}>
      <MoveNotice />
      <For each={GAME_IDS}>{(game) => <GameCard game={game} />}</For>
      <div class="column">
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
        <div class="muted hero">
          Wordhand is in public beta.{" "}
          <ReportLink about={{ kind: "feedback" }}>Tell us what you think</ReportLink>
        </div>
      </div>
      <div class="column">
        <ThemeChoice />
        <p class="links">
          <a href="/tutorial">Tutorial</a>
          <a href="/rules">How to play</a>
          <a href="/verify">Verify a replay</a>
          <a href="/privacy">Privacy</a>
          <a href="/credits">Credits</a>
        </p>
      </div>
    </Page>
  );
}
