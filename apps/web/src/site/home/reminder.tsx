import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { createTask, Failure } from "../../shared/ui/task.tsx";

export function Reminder(): JSX.Element {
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
