import "./avatar.css";
import type { JSX } from "@solidjs/web";
import type { Player } from "@wordhand/worker/api";

/** A player's own hue, which stays when their name changes. */
export function hueOf({ id }: Player): number {
  return [...id].reduce((hue, sign) => (hue * 31 + sign.charCodeAt(0)) % 359, 0);
}

/** A player's initial on their colour. It only decorates, so their name must be near it. */
export function Avatar(props: { player: Player }): JSX.Element {
  return (
    <span
      class="avatar"
      style={{ "--hue": hueOf(props.player) }}
      data-initial={/[\p{L}\p{N}]/u.exec(props.player.name)?.[0]}
      aria-hidden="true"
    />
  );
}
