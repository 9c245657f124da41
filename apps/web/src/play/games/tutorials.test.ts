import { CURRENT_VERSION } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { GAMES } from "@wordhand/engine/games";
import { runToEnd, SOLVERS } from "@wordhand/engine/solvers";
import { expect, test } from "vitest";
import * as cardwords from "./cardwords/lessons.ts";
import * as decks from "./decks/lessons.ts";

test.each(Object.entries({ decks, cardwords }))(
  "the ladder of the %s tutorial is the solver's",
  (game, { DEAL, TARGETS }) => {
    const best = (list) =>
      runToEnd(SOLVERS[game](GAMES[game].start(DEAL), lexicon(CURRENT_VERSION, list))).score;
    expect(TARGETS).toEqual({ everyday: best("everyday"), perfect: best("words") });
  },
  30_000,
);
