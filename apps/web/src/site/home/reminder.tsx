import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { now } from "../../shared/server/clock.ts";
import { download } from "../../shared/ui/copy-and-download.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";

/**
 * An iCalendar file with a reminder at the same local time every day. Its times name no zone, so
 * they follow the player through clock changes and travel.
 */
function reminderFile(time: string, link: string, from: Date): string {
  const two = (part: number): string => String(part).padStart(2, "0");
  const date = `${from.getFullYear()}${two(from.getMonth() + 1)}${two(from.getDate())}`;
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Wordhand//Reminder//EN",
    "BEGIN:VEVENT",
    `UID:reminder@${new URL(link).hostname}`,
    `DTSTAMP:${from.toISOString().replace(/[-:]|\.\d+/g, "")}`,
    `DTSTART:${date}T${time.replace(":", "")}00`,
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    "SUMMARY:Play Wordhand",
    `DESCRIPTION:${link}`,
    `URL:${link}`,
    "TRANSP:TRANSPARENT",
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    "DESCRIPTION:Play Wordhand",
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${line}\r\n`).join("");
}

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
            <label class="split-row">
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
