import { type Refused, refused, Unreadable } from "@wordhand/engine/files";
import type { Context } from "hono";
import { routePath } from "hono/route";
import { logFailure } from "../../platform/log.ts";
import { Unavailable } from "../../rpc/call.ts";
import { type ProblemBody, type ProblemCode, STATUSES, TITLES } from "../contract/problems.ts";

/** A rate limit is counted by the minute, and does not say how much of it is left. */
const RETRY_AFTER_SECONDS: Partial<Record<ProblemCode, string>> = {
  unavailable: "2",
  "rate-limited": "60",
};

/** A refusal. Thrown anywhere under a route, it becomes that route's answer. */
export class Problem extends Error {
  readonly code: keyof typeof STATUSES;

  constructor(code: keyof typeof STATUSES, detail: string, options?: ErrorOptions) {
    super(detail, options);
    this.code = code;
  }
}

/** For a body that could not be read to its end, which is its sender's doing and no fault of ours. */
export function cutOff(): Problem {
  return new Problem("malformed", "The request was cut off. Send it again.");
}

/** The engine's refusal of a game, which is answered as it stands. */
export class RefusedGame extends Error {
  readonly refusal: Refused;

  constructor(refusal: Refused) {
    super(refusal.detail);
    this.refusal = refusal;
  }
}

type Described = ProblemBody & { status: keyof typeof TITLES };

function asProblem(error: Error): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Unavailable) return new Problem("unavailable", error.message);
  return new Problem("internal", "Something went wrong on our side. Please try again.");
}

function describe(error: Error): Described {
  if (error instanceof RefusedGame) return error.refusal;
  if (error instanceof Unreadable) return refused(error);
  const { code, message } = asProblem(error);
  const status = STATUSES[code];
  return { title: TITLES[status], status, code, detail: message };
}

/** Logs an error if it is ours, sets the headers that go with it, and says what to answer. */
export function reportError(error: Error, c: Context): Described {
  const problem = describe(error);
  if (problem.status >= 500) {
    // The route's pattern, since its path may hold an invite.
    const route = `${c.req.method} ${routePath(c)}`;
    logFailure(`request-${problem.code}`, error.cause ?? error, { route });
  }
  c.header("Retry-After", RETRY_AFTER_SECONDS[problem.code]);
  if (problem.code === "unauthenticated") c.header("WWW-Authenticate", "Bearer");
  return problem;
}

export function answerError(error: Error, c: Context): Response {
  const problem = reportError(error, c);
  return c.json(problem, problem.status, { "Content-Type": "application/problem+json" });
}
