import type { GameId } from "@wordhand/engine/games";
import type { GameView } from "../table/game-view.ts";
import { view as cardwords } from "./cardwords/view.ts";
import { view as decks } from "./decks/view.ts";

export const VIEWS: Record<GameId, GameView> = { decks, cardwords };
