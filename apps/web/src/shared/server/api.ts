import type { ProblemBody, Routes } from "@wordhand/worker/api";
import { noteServerTime } from "./clock.ts";

const PATIENCE_MS = 12_000;

/** A request that failed. With no `problem`, it never reached the Worker or the answer was lost. */
export class ApiError extends Error {
  readonly problem?: ProblemBody;
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number;

  constructor(problem?: ProblemBody, retryAfterMs = 0) {
    super(problem?.detail ?? "Wordhand cannot be reached. Check your connection.");
    this.problem = problem;
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether asking again would get the same answer. */
  get isFinal(): boolean {
    return this.problem !== undefined && this.problem.status < 500 && this.retryAfterMs === 0;
  }
}

let bearer: string | undefined;

/** Signs requests with a token for as long as the tab lives, for a browser that refuses cookies. */
export function sendToken(token: string | undefined): void {
  bearer = token;
}

/** One of the Worker's routes, such as `"GET /daily/{game}"`. */
export type Route = keyof Routes;

export type Answer<R extends Route> = Routes[R]["answer"];

type Params<R extends Route> = R extends `${string}{${string}` ? Routes[R]["params"] : unknown;
type Body<R extends Route> = undefined extends Routes[R]["body"]
  ? { body?: Routes[R]["body"] }
  : { body: Routes[R]["body"] };

/** A route's path parameters by name, its `body`, and a `token` to send in place of the player's. */
export type Inputs<R extends Route> = Params<R> & Body<R> & { token?: string };

/** Calls a route. Its inputs may be left out only if it needs none. */
export function api<R extends Route>(
  route: R,
  ...inputs: object extends Inputs<R> ? [Inputs<R>?] : [Inputs<R>]
): Promise<Answer<R>>;
export async function api(
  route: Route,
  inputs: { [name: string]: unknown; body?: object; token?: string } = {},
): Promise<unknown> {
  const { body, token = bearer } = inputs;
  const [method, path] = route
    .replace(/{(\w+)}/g, (_, name) => encodeURIComponent(`${inputs[name]}`))
    .split(" ");
  const lost = (): never => {
    throw new ApiError();
  };
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(lost);

  // Every answer from the Worker has the time. A proxy's error page or a hotel's sign-in does not.
  noteServerTime(Number(response.headers.get("Server-Time")) || lost());
  const answer = response.status === 204 ? undefined : await response.json().catch(lost);
  if (response.ok) return answer;
  throw new ApiError(answer, 1000 * Number(response.headers.get("Retry-After")));
}

/** An id that makes a request safe to repeat. `crypto.randomUUID` is missing on plain HTTP. */
export function randomUuid(): string {
  const digit = (): number => (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16;
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (kind) =>
    (kind === "x" ? digit() : 8 + (digit() % 4)).toString(16),
  );
}
