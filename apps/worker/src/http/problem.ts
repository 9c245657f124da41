import type { IllegalMove } from "@wordhand/engine";
import { Unreadable } from "@wordhand/engine/files";
import type { Context } from "hono";
import { logFailure } from "../platform/log.ts";
import { type ProblemBody, STATUSES } from "./schema.ts";

const RETRY_AFTER_SECONDS = 2;

export const TITLES = {
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  409: "Conflict",
  413: "Content Too Large",
  422: "Unprocessable Content",
  429: "Too Many Requests",
  500: "Internal Server Error",
  503: "Service Unavailable",
} as const;

/** A refusal. Thrown anywhere under a route, it becomes that route's answer. */
export class Problem extends Error {
  readonly code: keyof typeof STATUSES;

  constructor(code: keyof typeof STATUSES, detail: string, options?: ErrorOptions) {
    super(detail, options);
    this.code = code;
  }
}

export class IllegalGame extends Error {
  readonly illegal: IllegalMove;

  constructor(illegal: IllegalMove) {
    super(illegal.detail);
    this.illegal = illegal;
  }
}

function describe(error: Error): ProblemBody & { status: keyof typeof TITLES } {
  if (error instanceof IllegalGame) {
    return { title: TITLES[422], status: 422, valid: false, ...error.illegal };
  }
  const { code, message } =
    error instanceof Problem || error instanceof Unreadable
      ? error
      : new Problem("internal", "Something went wrong on our side. Please try again.");
  const status = STATUSES[code];
  return { title: TITLES[status], status, code, detail: message };
}

export function answerError(error: Error, c: Context): Response {
  const problem = describe(error);
  if (problem.status >= 500) logFailure(`request-${problem.code}`, error.cause ?? error);
  if (problem.code === "unavailable") c.header("Retry-After", String(RETRY_AFTER_SECONDS));
  if (problem.code === "unauthenticated") c.header("WWW-Authenticate", "Bearer");
  return c.json(problem, problem.status, { "Content-Type": "application/problem+json" });
}
