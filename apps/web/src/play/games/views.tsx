import { dynamicComponent, type JSX } from "@solidjs/web";
import type { GameId } from "@wordhand/engine/games";
import { FIRST_GAME } from "../../shared/games.ts";
import { NotFoundPage } from "../../shared/ui/fallbacks.tsx";
import type { GameView } from "../table/game-view.ts";
import { view as cardwords } from "./cardwords/view.ts";
import { view as decks } from "./decks/view.ts";
import { view as run } from "./run/view.ts";

export const VIEWS: Record<GameId, GameView> = { decks, run, cardwords };

export function TutorialPage(props: { game?: GameId }): JSX.Element {
  const Tutorial = dynamicComponent(() => VIEWS[props.game ?? FIRST_GAME].Tutorial ?? NotFoundPage);
  return <Tutorial />;
}
