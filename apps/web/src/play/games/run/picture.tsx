/** A joker's picture on its colour. It is apart from the jokers' table, so that Home can show three. */
import "./picture.css";
import anvil from "virtual:game-icons/anvil";
import boomerang from "virtual:game-icons/boomerang";
import tower from "virtual:game-icons/white-tower";
import type { JSX } from "@solidjs/web";
import type { JokerKind } from "@wordhand/engine/run";

export function Picture(props: { kind: JokerKind; path: string }): JSX.Element {
  return (
    <span class="joker-picture" data-kind={props.kind}>
      <svg viewBox="0 0 512 512" aria-hidden="true">
        <path d={props.path} />
      </svg>
    </span>
  );
}

/** Three jokers in a fan, to stand for the game. Its height is 3em. */
export function JokerFan(): JSX.Element {
  return (
    <span class="joker-fan">
      <Picture kind="points" path={anvil} />
      <Picture kind="multiplier" path={tower} />
      <Picture kind="boost" path={boomerang} />
    </span>
  );
}
