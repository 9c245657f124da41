import type { State } from "@wordhand/engine/decks";
import type { Dictionary } from "../../../../shared/words/dictionary.ts";
import type { Act } from "../../../table/act.ts";
import type { Play } from "./play.ts";

/** What the table hands to whichever of its scenes is showing. */
export interface SceneProps {
  play: Play;
  state: State;
  dictionary: Dictionary;
  /** Why the last action was refused, until the next one. */
  refusal: string | undefined;
  pointAt?: readonly number[];
  act: Act<Play>;
  onGiveUp(): void;
}
