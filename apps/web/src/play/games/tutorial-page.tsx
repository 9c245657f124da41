import { useParams } from "@solidjs/router";
import { dynamic, type JSX } from "@solidjs/web";
import type { GameId } from "@wordhand/engine/games";
import { FIRST_GAME } from "../../shared/games.ts";
import { VIEWS } from "./views.ts";

export function TutorialPage(): JSX.Element {
  const params = useParams<{ game?: GameId }>();
  const Tutorial = dynamic(() => VIEWS[params.game ?? FIRST_GAME].Tutorial);
  return <Tutorial />;
}
