import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { now } from "../../shared/server/clock.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { download } from "../../shared/ui/download.ts";
import { reminderFile } from "./calendar-file.ts";

export function Reminder(): JSX.Element {
  const [open, setOpen] = createSignal(false);

  function save(form: HTMLFormElement): void {
    const time = String(new FormData(form).get("time"));
    download("wordhand.ics", "text/calendar", reminderFile(time, location.origin, new Date(now())));
  }

  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        Remind me
      </button>
      <Show when={open()}>
        <Dialog title="A daily reminder" onClose={() => setOpen(false)}>
          <form method="dialog" class="column" onSubmit={(event) => save(event.currentTarget)}>
            <label class="spread">
              Every day at <input type="time" name="time" defaultValue="08:00" required />
            </label>
            <button type="submit" class="button primary">
              Add to my calendar
            </button>
          </form>
        </Dialog>
      </Show>
    </>
  );
}
