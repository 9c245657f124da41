/** A daily reminder as an iCalendar file. It has an address, since some browsers open no other kind. */
import { readShape } from "@wordhand/engine/files";
import { z } from "zod";
import { isoTime } from "../platform/time.ts";
import { Problem } from "./http/problem.ts";
import { type RouteContext, siteUrl } from "./http/routes.ts";

const querySchema = z.object({
  time: z.iso.time({ precision: -1, error: "must be a time such as 08:00" }),
  zone: z.string(),
});

/** The zone's rules and its name, which keep the reminder at one local time through clock changes. */
async function describeZone(zone: string): Promise<string[]> {
  // Imported only now, so that no other route pays for reading the table of zones.
  const { tzlib_get_ical_block, tzlib_get_timezones } = await import("timezones-ical-library");
  if ([...tzlib_get_timezones()].includes(zone)) return [...tzlib_get_ical_block(zone)];
  throw new Problem("malformed", "zone must be a time zone such as Europe/London.");
}

/** A line longer than the format allows goes on in the next, after a space. */
function folded(line: string): string {
  return line.replace(/.{74}(?=.)/g, "$&\r\n ");
}

export async function reminderFile(c: RouteContext): Promise<Response> {
  const { time, zone } = readShape(querySchema, c.req.query());
  const [zoneRules = "", zoneName] = await describeZone(zone);
  const today = new Intl.DateTimeFormat("sv", { timeZone: zone }).format(Date.now());
  const compact = (text: string): string => text.replace(/[-:]|\.\d+/g, "");
  const link = siteUrl(c, "/");
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Wordhand//Reminder//EN",
    zoneRules,
    "BEGIN:VEVENT",
    `UID:reminder@${new URL(link).hostname}`,
    `DTSTAMP:${compact(isoTime(Date.now()))}`,
    `DTSTART;${zoneName}:${compact(`${today}T${time}:00`)}`,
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
  return c.body(lines.map((line) => `${folded(line)}\r\n`).join(""), 200, {
    "Content-Type": "text/calendar; charset=utf-8",
    "Content-Disposition": 'attachment; filename="wordhand.ics"',
    "Cache-Control": "no-store",
  });
}
