import "./home.css";
import type { JSX } from "@solidjs/web";
import type { Grade } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { For, Show } from "solid-js";
import { Medal } from "../../shared/ui/medal.tsx";

/** What a game's card says about one player. */
export interface OwnGame {
  state: string;
  grade?: Grade;
  action: string;
  href: string;
  /** Whether to offer the tutorial. */
  isNew: boolean;
  /** The game's description, or news. */
  note?: JSX.Element;
}

interface GameCardProps {
  game: GameId;
  /** The deal's everyday score, once it is known. */
  gold?: number | null;
  /** The day's main game is larger, and its cards lie face up. */
  isMain: boolean;
  own: OwnGame;
}

/** Today's state of one game, and the way into it. What is personal fills space that is kept for it. */
export function GameCard(props: GameCardProps): JSX.Element {
  return (
    <section
      class={["panel game-card", { main: props.isMain }]}
      aria-label={RULES[props.game].title}
    >
      <div class="fan" aria-hidden="true" translate="no">
        <For each={[...(props.isMain ? "WORDS" : "   ")]} keyed={false}>
          {(letter) => (
            <span class={["card", { back: !props.isMain }]}>
              <span class="letter">{letter()}</span>
            </span>
          )}
        </For>
      </div>
      <h2>{RULES[props.game].title}</h2>
      <p class="state">
        <Show when={props.own.grade}>{(grade) => <Medal grade={grade()} named />}</Show>{" "}
        {props.own.state}
        <Show when={props.gold}>
          {" "}
          <span class="muted">· Gold is {props.gold}</span>
        </Show>
      </p>
      <Show when={props.own.note}>
        <p class="muted note">{props.own.note}</p>
      </Show>
      <a class={["button", props.isMain ? "primary" : "small"]} href={props.own.href}>
        {props.own.action}
      </a>
      <p class="links">
        <Show when={props.own.isNew} fallback={<a href={`/archive/${props.game}`}>Archive</a>}>
          <span>
            New here? <a href={`/tutorial/${props.game}`}>Learn in a minute</a>
          </span>
        </Show>
        <a href={`/practice/${props.game}`}>Practice</a>
      </p>
    </section>
  );
}
