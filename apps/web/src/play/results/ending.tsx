import type { JSX } from "@solidjs/web";
import { Loading } from "solid-js";
import { VIEWS } from "../games/views.tsx";
import type { Replayable } from "../table/saved-games.ts";
import { BestWord } from "./best-word.tsx";

/** What a player did well: their game's own account of it, or else their best word. */
export function Ending(props: { played: Replayable }): JSX.Element {
  const Shown = VIEWS[props.played.game].Ending ?? BestWord;
  return (
    <Loading>
      <Shown played={props.played} />
    </Loading>
  );
}
