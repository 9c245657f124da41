import type { LiveRules } from "../core/game.ts";
import { PACK } from "./cards.ts";
import { type Deal, type Move, SET_SIZE, SETS } from "./state.ts";

function withStandIns({ extras, sets }: Deal): Deal {
  const seen = [extras, ...sets].flat();
  const rest = PACK.filter((card) => !seen.includes(card));
  return {
    extras,
    sets: Array.from({ length: SETS }, (_, set) => sets[set] ?? rest.splice(0, SET_SIZE)),
  };
}

export const live: LiveRules<Deal, Move> = {
  moves: SETS,
  moveName: (index) => `Set ${index + 1}`,
  moveMs: (_, roundMs) => roundMs / 2,
  openedBy: ({ extras, sets }, index) => ({ extras, sets: sets.slice(0, index + 1) }),
  withStandIns,
  timed: (move) => move,
  atDeadline: (_, draft) => draft ?? { type: "pass" },
};
