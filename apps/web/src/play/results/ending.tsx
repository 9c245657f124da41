import type { JSX } from "@solidjs/web";
import { Loading, type ParentProps, Show } from "solid-js";
import { VIEWS } from "../games/views.tsx";
import { createSpoilerGuard } from "../review/spoiler-guard.ts";
import type { Replayable } from "../table/saved-games.ts";
import { BestWord } from "./best-word.tsx";

/** What a player did well: their best word, within their game's own account if it has one. */
export function Ending(props: { played: Replayable }): JSX.Element {
  const Own = VIEWS[props.played.game].Ending;
  if (!Own) return <BestWord played={props.played} />;
  function OnceUnranked(held: ParentProps): JSX.Element {
    const whyHidden = createSpoilerGuard(props.played);
    return <Show when={!whyHidden()}>{held.children}</Show>;
  }
  return (
    <Loading>
      <Own played={props.played} OnceUnranked={OnceUnranked}>
        <BestWord played={props.played} />
      </Own>
    </Loading>
  );
}
