import type { JSX } from "@solidjs/web";
import { ladderOf, nearness, type Targets } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { Ladder } from "../../shared/ui/ladder.tsx";
import { CountUp } from "../table/motion.tsx";

interface FinalScoreProps {
  game: GameId;
  score: number;
  targets: Targets | undefined;
  children?: JSX.Element;
}

/** A finished game's score, and how near it came to the best that the deal allowed. */
export function FinalScore(props: FinalScoreProps): JSX.Element {
  return (
    <div class="hero">
      <p class="hero-score">
        <span class="sr-only">Score </span>
        <CountUp from={0} value={props.score} />
      </p>
      <Ladder rungs={ladderOf(RULES[props.game], props.targets)} score={props.score} />
      <p class="nearness">{props.targets && nearness(props.score, props.targets)}</p>
      {props.children}
    </div>
  );
}
