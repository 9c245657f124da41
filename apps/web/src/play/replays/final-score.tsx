import { dynamic, type JSX } from "@solidjs/web";
import { nearness, type Targets } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import type { Accessor } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { createQuery } from "../../shared/server/query.ts";
import { VIEWS } from "../games/views.tsx";
import { CountUp } from "../table/motion.tsx";

/** A day's perfect and everyday scores. A deal that was drawn in a hurry gets them a little later. */
export function createTargets(on: Accessor<GameDay>): Accessor<Targets | undefined> {
  return createQuery(
    () => `/daily/${gameDayKey(on())}/targets`,
    (path) => api<Targets>("GET", path),
    { poll: ({ perfect, everyday }) => perfect === null || everyday === null },
  ).data;
}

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
