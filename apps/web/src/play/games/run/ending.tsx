import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import {
  type Deal,
  HANDS,
  type HandStep,
  handsIn,
  jokersIn,
  type Move,
  totalOf,
} from "@wordhand/engine/run";
import { Show } from "solid-js";
import type { EndingProps } from "../../table/game-view.ts";
import BestPlays, { createBestPlays } from "./best-plays.tsx";
import { HeldJokers } from "./jokers.tsx";
import { stateOf } from "./play.ts";
import { Targets } from "./targets.tsx";

/** It gives a figure and no word, so it can be said while the day is open. */
function lossOf({ points, target }: HandStep, best: number | undefined): string {
  const short = `You were ${writtenPoints(target - points)} short.`;
  if (best === undefined) return short;
  const scored = `${short} With these jokers, the best everyday play scores ${writtenPoints(best)}`;
  return best < target ? `${scored}: that hand needed other jokers.` : `${scored}.`;
}

export default function Ending(props: EndingProps<Deal, Move>): JSX.Element {
  const { played } = props;
  const { won, steps } = stateOf(played);
  const best = createBestPlays(played);
  const bestOfLost = (): number | undefined => {
    const words = best()?.[won];
    return words && totalOf(words);
  };
  return (
    <>
      <section class="panel run-ending" aria-label="This run">
        <Targets deal={played.deal} steps={steps} />
        <HeldJokers jokers={jokersIn(steps)} />
        <Show
          when={handsIn(steps)[won]}
          fallback={<p>You won the run: all {HANDS} targets reached.</p>}
        >
          {(lost) => <p>{lossOf(lost(), bestOfLost())}</p>}
        </Show>
        <props.OnceUnranked>
          <details>
            <summary>The best everyday play in each hand</summary>
            <BestPlays played={played} />
          </details>
        </props.OnceUnranked>
      </section>
      {props.children}
    </>
  );
}
