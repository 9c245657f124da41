/** A player's standing in the divisions, in sentences. */
import {
  BANDS,
  CHECKS_TO_MOVE,
  type Division,
  neighbour,
  PLACEMENT_DAYS,
  POOL_DAYS,
} from "@wordhand/engine/divisions";
import type { Standing } from "@wordhand/worker/api";
import { counted, ordinal } from "../../shared/ui/format.ts";

/** In a smaller pool a place says more than a share does. */
const SMALL_POOL = 20;

/** One short line to stand under the division's name. */
export function standingLine({
  division,
  percentile,
  placementDays,
  pool,
  rank,
  rejoins,
}: Standing): string {
  if (!division) return `${placementDays} of ${PLACEMENT_DAYS} days played`;
  if (percentile === null)
    return rejoins ? "Rated again with the next deal" : "Play today to rejoin";
  if (pool === 1) return "The first player to be placed";
  if (rank && pool < SMALL_POOL) return `${ordinal(rank)} of ${pool}`;
  const tenths = Math.floor(percentile / 10);
  return tenths > 0 ? `Ahead of ${tenths} in 10 players` : "Every good day lifts your rating";
}

function placement({ placementDays }: Standing): string {
  const left = PLACEMENT_DAYS - placementDays;
  return left > 0
    ? `Complete ${counted(left, "more day")} to be placed in a division.`
    : "You will be placed in a division with the next deal.";
}

function tooSmall({ pool }: Standing, move: string): string {
  return `With ${counted(pool, "player")}, the pool is too small for a move ${move}.`;
}

function prospect(standing: Standing, division: Division, step: 1 | -1): string | undefined {
  const [edge, other] = [step > 0 ? standing.up : standing.down, neighbour(division, step)];
  if (!edge || !other) return undefined;
  const move = `${step > 0 ? "up" : "down"} to ${BANDS[other].title}`;
  if (edge.rating === null) return tooSmall(standing, move);
  const checksLeft = CHECKS_TO_MOVE - Math.max(0, standing.checks * step);
  const when =
    checksLeft === 1 ? "after your next day" : `after each of your next ${checksLeft} days`;
  const rating = edge.rating.toFixed(1);
  return `A rating ${step > 0 ? `of about ${rating} or more` : `below about ${rating}`} ${when} moves you ${move}.`;
}

export function outlookOf(standing: Standing): string[] {
  const { division, percentile } = standing;
  if (!division) return [placement(standing)];
  if (standing.rejoins) return ["You keep your division, and are rated again with the next deal."];
  if (percentile === null) {
    return [
      `You have not played for ${POOL_DAYS} days. Your rating and division are kept for your return.`,
    ];
  }
  if (standing.up?.rating === null && standing.down?.rating === null) {
    return [tooSmall(standing, "up or down")];
  }
  return [prospect(standing, division, 1), prospect(standing, division, -1)].filter(
    (line) => line !== undefined,
  );
}
