/**
 * An iCalendar file with a reminder at the same local time every day. Its times name no zone, so
 * they follow the player through clock changes and travel.
 */
export function reminderFile(time: string, link: string, from: Date): string {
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
