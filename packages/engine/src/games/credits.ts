import type { GameId } from "./index.ts";

interface Link {
  readonly name: string;
  readonly url: string;
}

/** The work that a game is adapted from, which its licence asks us to name wherever we show it. */
export interface Credit {
  readonly source: Link;
  readonly licence: Link;
}

export const CREDITS: Partial<Record<GameId, Credit>> = {
  cardwords: {
    source: {
      name: "the game of that name in the tilde.town zine, issue 6",
      url: "https://tilde.town/~zine/issues/6/html/mio/cardwords/",
    },
    licence: { name: "CC BY 4.0", url: "https://creativecommons.org/licenses/by/4.0/" },
  },
};
