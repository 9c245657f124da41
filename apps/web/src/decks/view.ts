import type { GameView } from "../table/game-view.ts";
import { isWellFormed } from "./stored.ts";
import { Table } from "./table.tsx";
import { Working } from "./working.tsx";

export const view: GameView = { Table, Working, isWellFormed };
