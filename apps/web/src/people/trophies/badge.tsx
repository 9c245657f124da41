import "./trophies.css";
import type { JSX } from "@solidjs/web";
import { TROPHIES, TROPHY_SHELVES, type Trophy, type TrophyId } from "@wordhand/engine/trophies";

/** Each group's outline, on a square of 48. */
const FRAMES: Record<Trophy["group"], string> = {
  Milestones: "M24 2a22 22 0 1 0 0 44a22 22 0 1 0 0-44z",
  "Big scores": "M24 2l19 5v17c0 11-8 18-19 22C13 42 5 35 5 24V7z",
  "Clever words": "M24 1.5l19.5 11v23L24 46.5l-19.5-11v-23z",
  "Standout rounds":
    "M24 1l6.7 6.7h9.6v9.6L47 24l-6.7 6.7v9.6h-9.6L24 47l-6.7-6.7H7.7v-9.6L1 24l6.7-6.7V7.7h9.6z",
};

/** Each trophy's line drawing, on a square of 24. */
const EMBLEMS: Record<TrophyId, string> = {
  "first-hand": "M7 2h10l2 2v16l-2 2H7l-2-2V4zM12 7.5l3 4.5-3 4.5-3-4.5z",
  placed: "M6 22V2M6 4h13l-3 4 3 4H6M3 22h7",
  regular: "M4 9h13v7q0 5-5 5H9q-5 0-5-5zM17 11h2q5 3-2 6M8 2q-2 2 0 4M13 2q-2 2 0 4",
  centurion: "M4 3h16l-2 4H6zM8 7v11M12 7v11M16 7v11M6 18h12l2 3H4z",
  "hat-trick": "M7 17L6 4h12l-1 13M7 13h10M2 16q10 7 20 0",
  "full-week": "M3 5h18v16H3zM3 9h18M8 2v4M16 2v4M9 12.5h6l-3.5 6",
  unbroken: "M12 12C8 5 1.5 7 1.5 12S8 19 12 12s10.5-5 10.5 0S16 19 12 12",
  "warming-up": "M12 2q1 4 4 7c7 7 1 13-4 13S2 17 7 9q0 3 2 3q0-6 3-10zM12 15q-4 5 0 7q4-2 0-7",
  "in-form": "M2 19l7-8 4 4 8-10M15 5h6v6",
  "high-roller": "M5 3h14l2 2v14l-2 2H5l-2-2V5zM8 7.7v.6M16 7.7v.6M12 11.7v.6M8 15.7v.6M16 15.7v.6",
  "bank-breaker": "M2 9l10-7 10 7zM5 12v6M19 12v6M2 21h20M13 11l-3 4h4l-3 4",
  "near-perfect": "M20.5 10A9 9 0 1 1 14 3.5M15.8 13A4 4 0 1 1 11 8.2M12 12l7-7M18 2v4h4",
  "full-stretch": "M1.5 6v12M22.5 6v12M5 12h14M8 9l-3 3 3 3M16 9l3 3-3 3",
  mirror: "M9 6v12H2zM15 6v12h7zM12 2v3M12 9v2M12 15v2M12 21v1",
  "hall-of-mirrors":
    "M2 21V12a10 10 0 0 1 20 0v9zM6 21v-8a6 6 0 0 1 12 0v8M10 21v-7a2 2 0 0 1 4 0v7",
  "double-rare": "M7 3l5 9-5 9-5-9zM17 3l5 9-5 9-5-9zM2 12h20",
  stacked: "M12 2l10 5-10 5L2 7zM2 12l10 5 10-5M2 17l10 5 10-5",
  "heavy-hitter": "M13 2l9 9-5 5-9-9zM12 12L3 21",
  "clean-sweep": "M21 3l-8 8M10 8l6 6q-1 6-5 8L2 13q5 0 8-5zM6 17l3-3M9 20l3-4",
  "double-century": "M10 7a5 6 0 1 0 0 10M22 7a5 6 0 1 0 0 10M3 2.5h18M3 21.5h18",
  "triple-boost": "M5 8l7-6 7 6M5 14.5l7-6 7 6M5 21l7-6 7 6",
  crescendo: "M3 21v-6h4v6zM10 21V9h4v12zM17 21V3h4v18z",
};

export function Badge(props: { id: TrophyId; locked?: boolean }): JSX.Element {
  const frame = (): string => FRAMES[TROPHIES[props.id].group];
  return (
    <svg
      class={["medal", { locked: Boolean(props.locked) }]}
      data-group={TROPHY_SHELVES.indexOf(TROPHIES[props.id].group)}
      viewBox="0 0 48 48"
      aria-hidden="true"
    >
      <path class="plate" d={frame()} />
      <path class="rim" d={frame()} transform="translate(3.36 3.36) scale(0.86)" />
      <path class="emblem" d={EMBLEMS[props.id]} transform="translate(13.2 13) scale(0.9)" />
    </svg>
  );
}
