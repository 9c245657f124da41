import { type Day, startOf, writtenPoints } from "@wordhand/engine";

/** A day by its own name, such as "Fri 25 Dec", which is the same in every time zone. */
export function dayName(day: Day): string {
  const [weekday = "", date, month] = new Date(startOf(day)).toUTCString().split(" ");
  return `${weekday.slice(0, 3)} ${Number(date)} ${month}`;
}

/** An instant on the player's own clock. */
export function localTime(time: number): string {
  return new Date(time).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
}

/** "1:24", or "13:05:09" from an hour up. */
export function duration(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const shown = parts[0] ? parts : parts.slice(1);
  return shown.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/** With a true minus sign, and commas between thousands. */
export function figure(value: number): string {
  return writtenPoints(value);
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** "1st", "22nd" or "1,013th". */
export function ordinal(place: number): string {
  const kind = new Intl.PluralRules("en-GB", { type: "ordinal" }).select(place);
  return figure(place) + (ENDINGS[kind] ?? "th");
}
