import type { JSX } from "@solidjs/web";
import { addDays, startOf } from "@wordhand/engine";
import { createMemo } from "solid-js";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { now, today } from "../../shared/server/clock.ts";
import { duration, localTime } from "../../shared/ui/format.ts";
import { Reminder } from "./reminder.tsx";

export function Footer(): JSX.Element {
  const nextDeal = createMemo(() => startOf(addDays(today(), 1)));
  const nextDealAt = createMemo(() => localTime(nextDeal()));
  return (
    <>
      <section class="panel" aria-label="Next deal">
        <div class="split-row">
          <div>
            <p>
              New cards in{" "}
              <b class="countdown" role="timer">
                {duration(nextDeal() - now())}
              </b>
            </p>
            <p class="muted">
              At <time>{nextDealAt()}</time> your time
            </p>
          </div>
          <Reminder />
        </div>
        <div class="actions">
          <a class="button small" href="/practice">
            Practice
          </a>
          <a class="button small" href="/archive">
            Archive
          </a>
        </div>
      </section>
      <p class="links">
        <a href="/rules">Rules</a>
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
