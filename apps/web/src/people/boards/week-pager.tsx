import type { JSX } from "@solidjs/web";
import { type Day, writtenDay } from "@wordhand/engine";
import { addWeeks, sundayOf, type Week, weekOf } from "@wordhand/engine/leagues";
import { today } from "../../shared/server/clock.ts";
import { dayName } from "../../shared/ui/format.ts";
import { Pager } from "../../shared/ui/navigation.tsx";

function weekName(week: Week, today: Day): string {
  if (week === weekOf(today)) return "This week";
  if (week === addWeeks(weekOf(today), -1)) return "Last week";
  return `${dayName(week).slice(4)} to ${writtenDay(sundayOf(week))}`;
}

interface WeekPagerProps {
  week: Week;
  firstWeek: Week | undefined;
  pathOf(week: Week): string;
}

export function WeekPager(props: WeekPagerProps): JSX.Element {
  const pathOf = (step: number): string => props.pathOf(addWeeks(props.week, step));
  return (
    <Pager
      unit="week"
      title={weekName(props.week, today())}
      earlier={props.week > (props.firstWeek ?? props.week) && pathOf(-1)}
      later={props.week < weekOf(today()) && pathOf(1)}
    />
  );
}
