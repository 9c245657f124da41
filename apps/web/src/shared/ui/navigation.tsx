/** Controls that go to the same page for another week, month or game. */

import type { JSX } from "@solidjs/web";
import { byGame, GAMES, type GameId } from "@wordhand/engine/games";
import { navigate } from "./address.ts";
import { Choice } from "./choice.tsx";

interface PagerProps {
  title: string;
  /** What is paged through, such as "week". */
  unit: string;
  /** Addresses, where there is anything to go to. */
  earlier: string | false;
  later: string | false;
}

/** It stays when there is nowhere further to go, so that it keeps the focus. */
function Arrow(props: { href: string | false; label: string; children: string }): JSX.Element {
  return (
    <a
      class="icon"
      href={props.href || ""}
      aria-label={props.label}
      aria-disabled={props.href ? undefined : "true"}
    >
      {props.children}
    </a>
  );
}

export function Pager(props: PagerProps): JSX.Element {
  return (
    <header class="split-row pager">
      <Arrow href={props.earlier} label={`Previous ${props.unit}`}>
        ‹
      </Arrow>
      <h2 aria-live="polite">{props.title}</h2>
      <Arrow href={props.later} label={`Next ${props.unit}`}>
        ›
      </Arrow>
    </header>
  );
}

const TITLES = byGame((game) => GAMES[game].title);

/** Goes to the same page for another game. */
export function GameChoice(props: { game: GameId; pathOf(game: GameId): string }): JSX.Element {
  return (
    <Choice
      legend="Game"
      options={TITLES}
      value={props.game}
      onChange={(game) => navigate(props.pathOf(game), { replace: true })}
    />
  );
}
