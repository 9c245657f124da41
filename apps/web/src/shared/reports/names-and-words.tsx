import type { JSX } from "@solidjs/web";
import { type AnyState, GAMES, type GameId } from "@wordhand/engine/games";
import type { Player } from "@wordhand/worker/api";
import { Show } from "solid-js";
import { me } from "../storage/current-player.ts";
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

/** Under a game's words: a way to say that one should not be allowed. */
export function WordReport(props: { game: GameId; steps: AnyState["steps"] }): JSX.Element {
  const words = (): string[] =>
    GAMES[props.game]
      .words(props.steps)
      .flat()
      .filter((word) => /^[A-Z]+$/.test(word));
  return (
    <Show when={words().length > 0}>
      <div class="aside">
        <ReportLink about={{ kind: "wrong-word", words: words() }}>Report a word</ReportLink>
      </div>
    </Show>
  );
}
