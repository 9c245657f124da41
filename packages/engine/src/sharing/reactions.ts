/** All that one player can say to another. The ids are stored and sent, so they never change. */
export const REACTIONS = {
  clap: { emoji: "👏", label: "Well played" },
  wow: { emoji: "😮", label: "Wow" },
  phew: { emoji: "😅", label: "Phew" },
  fire: { emoji: "🔥", label: "On fire" },
} as const;

export type Reaction = keyof typeof REACTIONS;

export const REACTION_IDS = Object.keys(REACTIONS) as Reaction[];
