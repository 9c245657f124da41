import type { JSX } from "@solidjs/web";
import type { Player } from "@wordhand/worker/api";
import { Show } from "solid-js";
import { me } from "../server/identity.ts";
import { ReportLink } from "./report-link.tsx";

/** Under other players' names: a way to say that one is abusive. */
export function NameReport(props: { rows: readonly { player: Player }[] }): JSX.Element {
  const players = (): Player[] =>
    props.rows.map(({ player }) => player).filter(({ id }) => id !== me()?.id);
  return (
    <Show when={players().length > 0}>
      <div class="aside">
        <ReportLink about={{ kind: "name", players: players() }}>Report a name</ReportLink>
      </div>
    </Show>
  );
}
