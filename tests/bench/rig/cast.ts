/** What both sides of the rig know. */

/** A Thursday, so far ahead that no alarm falls due by the real clock. */
export const DAY = "2090-03-16";

export const OPERATOR_TOKEN = "an-operator-token-for-benchmarks";

/** The token of a seeded player who has yet to play. */
export function tokenOf(shard, turn) {
  return `1${shard.toString(36).padStart(3, "0")}${String(turn).padStart(32, "0")}`;
}
