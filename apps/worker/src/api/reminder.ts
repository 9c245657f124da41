/** A daily reminder as an iCalendar file. It has an address, since some browsers open no other kind. */
import { readShape } from "@wordhand/engine/files";
import { z } from "zod";
import { Problem } from "./http/problem.ts";
import { type RouteContext, siteUrl } from "./http/routes.ts";

const querySchema = z.object({
  time: z.iso.time({ precision: -1, error: "must be a time such as 08:00" }),
  zone: z.string(),
});

const TITLE = "Play Wordhand";
const LENGTH_MS = 10 * 60_000;

export async function reminderFile(c: RouteContext): Promise<Response> {
  const { time, zone } = readShape(querySchema, c.req.query());
  // Imported only now, so that no other route pays for reading the table of zones.
  const { tzlib_get_ical_block, tzlib_get_timezones } = await import("timezones-ical-library");
  const { default: ical, ICalAlarmType, ICalEventTransparency } = await import("ical-generator");
  if (![...tzlib_get_timezones()].includes(zone)) {
    throw new Problem("malformed", "zone must be a time zone such as Europe/London.");
  }
  // The zone's rules keep the reminder at one local time through clock changes.
  const [rules = "", zoneId = ""] = tzlib_get_ical_block(zone);
  const today = new Intl.DateTimeFormat("sv", { timeZone: zone }).format(Date.now());
  // The library reads a time in the runtime's own zone as that time in the event's.
  const start = new Date(`${today}T${time}`);
  const link = siteUrl(c, "/");
  const calendar = ical({
    prodId: "//Wordhand//Reminder//EN",
    timezone: { name: null, generator: () => rules },
    events: [
      {
        id: `reminder@${new URL(link).hostname}`,
        timezone: zoneId.replace("TZID=", ""),
        start,
        end: new Date(start.getTime() + LENGTH_MS),
        repeating: "RRULE:FREQ=DAILY",
        summary: TITLE,
        description: link,
        url: link,
        transparency: ICalEventTransparency.TRANSPARENT,
        alarms: [{ type: ICalAlarmType.display, description: TITLE, trigger: 0 }],
      },
    ],
  });
  return c.body(calendar.toString(), 200, {
    "Content-Type": "text/calendar; charset=utf-8",
    "Content-Disposition": 'attachment; filename="wordhand.ics"',
    "Cache-Control": "no-store",
  });
}
