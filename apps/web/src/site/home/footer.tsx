import type { JSX } from "@solidjs/web";
import { addDays, startOf } from "@wordhand/engine";
import { createMemo, createSignal, Show } from "solid-js";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { api } from "../../shared/server/api.ts";
import { now, today } from "../../shared/server/clock.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { duration, localTime } from "../../shared/ui/format.ts";
import { createTask, Failure } from "../../shared/ui/task.tsx";

function Reminder(): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const task = createTask();

  async function save(form: HTMLFormElement): Promise<void> {
    const time = String(new FormData(form).get("time"));
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    // With the server out of reach, the browser's error page would take the game's place.
    await api("GET /health");
    location.assign(`/reminder.ics?${new URLSearchParams({ time, zone })}`);
    form.closest("dialog")?.close();
  }

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    const form = event.currentTarget;
    event.preventDefault();
    void task.run(() => save(form));
  }

  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        Remind me
      </button>
      <Show when={open()}>
        <Dialog title="A daily reminder" onClose={() => setOpen(false)}>
          <form class="column" onSubmit={submit}>
            <label class="split-row">
              Every day at <input type="time" name="time" defaultValue="08:00" required />
            </label>
            <Failure task={task} />
            <button type="submit" class="button primary">
              Add to my calendar
            </button>
          </form>
        </Dialog>
      </Show>
    </>
  );
}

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
