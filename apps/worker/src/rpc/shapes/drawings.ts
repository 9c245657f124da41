/** What the edge asks a `Renderer` to draw: a page's first screen, or a shared result's image. */

import type { GameId } from "@wordhand/engine/games";
import type { Daily, Targets } from "./days.ts";

export interface Screen {
  /** The game whose table is shown. Without one, it is Home. */
  game?: GameId;
  /** Today's deal of every game, as the API describes it. */
  deals: (Daily & { number?: number; targets?: Targets })[];
}

export interface DrawnPage {
  html: string;
  /** What the security policy must add, to allow the page's inline script and styles. */
  allowed: string;
}

export const IMAGE_SIZE = { width: 1200, height: 630 } as const;

export interface PictureWord {
  /** One a card. Each is empty, and its card face down, while the day is open. */
  letters: string[];
  multiplier: number;
}

export interface PictureRound {
  points: number;
  bonus?: number;
  target?: number;
  words: PictureWord[];
}

/** All that an image shows. The renderer is given nothing else, so it can give nothing else away. */
export interface Picture {
  title: string;
  caption: string;
  name: string;
  score: number;
  grade: string;
  nextStep?: string;
  crown?: true;
  rounds: PictureRound[];
  /** More than there are `rounds` if the game ended early. */
  rows: number;
}
