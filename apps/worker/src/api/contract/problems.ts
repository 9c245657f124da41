/** The body of every refusal. */

import { REFUSAL_CODES } from "@wordhand/engine";
import { REFUSAL_TITLES } from "@wordhand/engine/files";
import { z } from "zod";

/** The status of each refusal that is not an illegal move. Those are all 422. */
export const STATUSES = {
  malformed: 400,
  unsupported: 400,
  "bad-name": 400,
  "bad-passkey": 400,
  unauthenticated: 401,
  "sign-in-failed": 401,
  forbidden: 403,
  "not-found": 404,
  "attempt-conflict": 409,
  "limit-reached": 409,
  "own-invite": 409,
  "last-sign-in": 409,
  "wrong-player": 409,
  "has-players": 409,
  "start-again": 409,
  "too-large": 413,
  "attempt-limit": 429,
  "rate-limited": 429,
  internal: 500,
  unavailable: 503,
} as const;

export const TITLES = {
  ...REFUSAL_TITLES,
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  409: "Conflict",
  429: "Too Many Requests",
  500: "Internal Server Error",
  503: "Service Unavailable",
} as const;

export const problemSchema = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z.enum([...(Object.keys(STATUSES) as (keyof typeof STATUSES)[]), ...REFUSAL_CODES]),
    detail: z.string(),
    valid: z.literal(false).optional(),
    move: z.int().optional().describe("For an illegal game, the index of its first bad move"),
  })
  .meta({ id: "Problem", description: "RFC 9457 problem details" });

export type ProblemBody = z.infer<typeof problemSchema>;
export type ProblemCode = ProblemBody["code"];
