import { addDays, type Day, startOf } from "@wordhand/engine";

/** As `YYYY-MM`. Months sort as strings. */
export type Month = string;

export function monthOf(day: Day): Month {
  return day.slice(0, 7);
}

export function monthBefore(month: Month): Month {
  return monthOf(addDays(`${month}-01`, -1));
}

export function monthAfter(month: Month): Month {
  return monthOf(addDays(`${month}-28`, 4));
}

export function monthName(month: Month): string {
  const first = new Date(startOf(`${month}-01`));
  return first.toLocaleDateString("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });
}

export function daysOf(month: Month): Day[] {
  const days = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  return days.filter((day) => monthOf(day) === month);
}

/** From 1 for Monday to 7 for Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(startOf(day)).getUTCDay() || 7;
}
