import "./leagues.css";
import type { JSX } from "@solidjs/web";
import { addWeeks, type Week, weekOf } from "@wordhand/engine/leagues";
import { today } from "../../shared/server/clock.ts";
import { Pager } from "../../shared/ui/pager.tsx";
import { weekName } from "./wording.ts";

interface WeekPagerProps {
  week: Week;
  firstWeek: Week | undefined;
  /** The address that a week's Monday is added to. */
  path: string;
}

export function WeekPager(props: WeekPagerProps): JSX.Element {
  const pathOf = (step: number): string => `${props.path}/${addWeeks(props.week, step)}`;
  return (
    <Pager
      unit="week"
      title={weekName(props.week, today())}
      earlier={props.week > (props.firstWeek ?? props.week) && pathOf(-1)}
      later={props.week < weekOf(today()) && pathOf(1)}
    />
  );
}
