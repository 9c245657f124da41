import { dynamic, type JSX } from "@solidjs/web";
import { nearness, type Targets } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import { VIEWS } from "../games/views.tsx";
import { CountUp } from "../table/motion.tsx";

interface FinalScoreProps {
  game: GameId;
  score: number;
  targets: Targets | undefined;
  children?: JSX.Element;
}

/** A finished game's score, and how near it came to the best that the deal allowed. */
export function FinalScore(props: FinalScoreProps): JSX.Element {
  const Outcome = dynamic(() => VIEWS[props.game].Outcome);
  return (
    <div class="hero">
      <p class="hero-score">
        <span class="sr-only">Score </span>
        <CountUp from={0} value={props.score} />
      </p>
      <Outcome score={props.score} targets={props.targets} />
      <p class="nearness">{props.targets && nearness(props.score, props.targets)}</p>
      {props.children}
    </div>
  );
}
