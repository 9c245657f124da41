/** The table as a room uses it, where a word that is spelt when the time is up counts as played. */
import { isRefusal } from "@wordhand/engine";
import { type Move, rules } from "@wordhand/engine/cardwords";
import type { LiveTable } from "../../table/game-view.ts";
import { moveOf, stateOf } from "./play.ts";
import { playOf, withPlay } from "./saving.ts";

export const live: LiveTable = {
  lay(game, _, draft) {
    if (draft?.type !== "word") return game;
    const slots = draft.cards.map((chosen, at) => ({ letter: draft.word.charAt(at), chosen }));
    return withPlay(game, { ...playOf(game), draft: slots });
  },
  draftOf(game, words): Move {
    const play = playOf(game);
    const move = moveOf(play);
    return isRefusal(rules.play(stateOf(play), move, words)) ? { type: "pass" } : move;
  },
};
