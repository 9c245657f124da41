import type { JSX } from "@solidjs/web";
import { type Deal, HANDS, handsIn, jokersIn, type Move, totalOf } from "@wordhand/engine/run";
import { Show } from "solid-js";
import type { EndingProps } from "../../table/game-view.ts";
import BestPlays, { createBestPlays } from "./best-plays.tsx";
import { HeldJokers } from "./jokers.tsx";
import { lossOf } from "./loss.ts";
import { stateOf } from "./play.ts";
import { Targets } from "./targets.tsx";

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
