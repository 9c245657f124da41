import type { Player } from "@wordhand/worker/api";

/** The marks keep a name that is written right to left from changing places with what is beside it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function namesOf(players: readonly Player[]): string {
  return new Intl.ListFormat("en-GB").format(players.map(({ name }) => isolated(name)));
}
