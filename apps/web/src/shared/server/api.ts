import type { ProblemBody, Routes } from "@wordhand/worker/api";
import { untrack } from "solid-js";
import { currentPlayer } from "../storage/current-player.ts";
import { noteWrite } from "./cache.ts";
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

  /** Whether the session has ended, or is now another player's. */
  get isWrongPlayer(): boolean {
    return this.problem?.code === "unauthenticated" || this.problem?.code === "wrong-player";
  }

  /** Whether asking again would get the same answer. */
  get isFinal(): boolean {
    return this.problem !== undefined && this.problem.status < 500 && this.retryAfterMs === 0;
  }
}

/** By player, for a browser that refuses cookies. They last for as long as the tab lives. */
export const tokens = new Map<string, string>();

/** With no player, the last token that is left: that of a guest who was kept apart. */
function currentToken(): string | undefined {
  const id = currentPlayer.latest()?.player.id;
  return id ? tokens.get(id) : [...tokens.values()].at(-1);
}

let onDoubt: (() => void) | undefined;

/** Calls back when the server says that the caller is not who this window thinks. */
export function onWrongPlayer(callback: () => void): void {
  onDoubt = callback;
}

/** Two ask who the player is, and the third is the same for everyone. */
const FOR_ANYONE: Route[] = ["GET /me", "GET /me/home", "GET /daily"];

/** One of the Worker's routes, such as `"GET /daily/{game}"`. */
export type Route = keyof Routes;

export type Answer<R extends Route> = Routes[R]["answer"];

type Params<R extends Route> = R extends `${string}{${string}` ? Routes[R]["params"] : unknown;
type Body<R extends Route> = undefined extends Routes[R]["body"]
  ? { body?: Routes[R]["body"] }
  : { body: Routes[R]["body"] };

type Search<R extends Route> = Routes[R]["query"] extends undefined
  ? unknown
  : { query: Routes[R]["query"] };

interface Caller {
  /** To send in place of the player's. */
  token?: string;
  /** The id of the player whom the request is for, if not the one on screen. */
  onBehalfOf?: string;
}

/** A route's path parameters by name, its `query` and its `body`. */
export type Inputs<R extends Route> = Params<R> & Search<R> & Body<R> & Caller;

/** Calls a route. Its inputs may be left out only if it needs none. */
export function api<R extends Route>(
  route: R,
  ...inputs: object extends Inputs<R> ? [Inputs<R>?] : [Inputs<R>]
): Promise<Answer<R>>;
export async function api(
  route: Route,
  inputs: Caller & { [name: string]: unknown; query?: object; body?: object } = {},
): Promise<unknown> {
  const { body, token = currentToken() } = inputs;
  const player = inputs.onBehalfOf ?? untrack(currentPlayer.value)?.player.id;
  const [method, path] = route
    .replace(/{(\w+)}/g, (_, name) => encodeURIComponent(`${inputs[name]}`))
    .split(" ");
  const search = inputs.query ? `?${new URLSearchParams({ ...inputs.query })}` : "";
  const lost = (): never => {
    throw new ApiError();
  };
  const response = await fetch(`/api/v1${path}${search}`, {
    method,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(player && !FOR_ANYONE.includes(route) && { "Wordhand-Player": player }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(lost);

  // Every answer from the Worker has the time. A proxy's error page or a hotel's sign-in does not.
  noteServerTime(Number(response.headers.get("Server-Time")) || lost());
  const answer = response.status === 204 ? undefined : await response.json().catch(lost);
  if (method !== "GET") noteWrite();
  if (response.ok) return answer;
  const error = new ApiError(answer, 1000 * Number(response.headers.get("Retry-After")));
  if (error.isWrongPlayer && !inputs.token) onDoubt?.();
  throw error;
}
