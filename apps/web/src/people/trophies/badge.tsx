import "./trophies.css";
import type { JSX } from "@solidjs/web";
import { TROPHIES, TROPHY_GROUPS, type TrophyId } from "@wordhand/engine/trophies";
import { EMBLEMS, FRAMES } from "./emblems.ts";

export function Badge(props: { id: TrophyId; locked?: boolean }): JSX.Element {
  const frame = (): string => FRAMES[TROPHIES[props.id].group];
  return (
    <svg
      class={["medal", { locked: Boolean(props.locked) }]}
      data-group={TROPHY_GROUPS.indexOf(TROPHIES[props.id].group)}
      viewBox="0 0 48 48"
      aria-hidden="true"
    >
      <path class="plate" d={frame()} />
      <path class="rim" d={frame()} transform="translate(3.36 3.36) scale(0.86)" />
      <path class="emblem" d={EMBLEMS[props.id]} transform="translate(13.2 13) scale(0.9)" />
    </svg>
  );
}
