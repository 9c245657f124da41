import type { JSX } from "@solidjs/web";
import { type AnyState, GAMES, type GameId } from "@wordhand/engine/games";
import { Show } from "solid-js";
import { ReportLink } from "./report-link.tsx";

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
