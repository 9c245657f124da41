import type { JSX } from "@solidjs/web";
import { CREDITS } from "@wordhand/engine";
import { GAMES, type GameId } from "@wordhand/engine/games";
import { Show } from "solid-js";

/** The work that a game is adapted from, if it has one. */
export function Credit(props: { game: GameId }): JSX.Element {
  return (
    <Show when={CREDITS[props.game]} keyed>
      {({ source, licence }) => (
        <p class="credit">
          {GAMES[props.game].title} is adapted, with changes, from{" "}
          <a href={source.url}>{source.name}</a>, under <a href={licence.url}>{licence.name}</a>.
        </p>
      )}
    </Show>
  );
}

export function PictureCredit(): JSX.Element {
  return (
    <p class="credit">
      The jokers' pictures are by Lorc, Delapouite and the other artists of{" "}
      <a href="https://game-icons.net/">game-icons.net</a>, recoloured, under{" "}
      <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
    </p>
  );
}
