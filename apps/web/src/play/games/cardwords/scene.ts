import type { State } from "@wordhand/engine/cardwords";
import type { Act } from "../../table/act.ts";
import type { Play } from "./play.ts";

/** What the table hands to its parts. */
export interface SceneProps {
  play: Play;
  state: State;
  act: Act<Play>;
  /** Letters of cards to draw the eye to, as `spotOf` numbers them. */
  pointAt?: readonly number[];
}
