/** Calling a running game as its operator, for a command that takes `ORIGIN FILE`. */
import { setTimeout as sleep } from "node:timers/promises";
import type { ProblemBody, Routes } from "@wordhand/worker/api";
import { codeOf, Failure, usageError } from "../terminal/failure.ts";

/** Every request is safe to repeat. The pauses between these tries come to 15 seconds. */
const TRIES = 5;
const PATIENCE_MS = 120_000;

type Route = Extract<keyof Routes, `${string} /operator/${"backup" | "restore"}${string}`>;

interface Options {
  params?: Record<string, string>;
  /** Ends the request, and any wait to try it again. */
  signal?: AbortSignal;
}

/** A failure that may pass. */
class Outage extends Failure {}

function readOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw usageError(`ORIGIN must be an address such as https://games.example.com, not "${text}".`);
}

function readToken(): string {
  const token = process.env.WORDHAND_OPERATOR_TOKEN?.trim();
  if (token && /^[ -~]+$/.test(token)) return token;
  if (token) throw usageError("WORDHAND_OPERATOR_TOKEN can have only ASCII characters.");
  throw usageError("Set WORDHAND_OPERATOR_TOKEN to the server's operator token.");
}

function failureOf(origin: string, response: Response, text: string): Failure {
  const { status, headers } = response;
  if (headers.get("Content-Type") === "application/problem+json") {
    const { detail }: ProblemBody = JSON.parse(text);
    return new (status === 503 ? Outage : Failure)(`${origin} answered: ${detail}`);
  }
  if (status >= 500) return new Outage(`${origin} answered ${status}.`);
  if (status === 413) return new Failure(`A proxy before ${origin} must allow bodies of 4 MB.`);
  const moved = URL.canParse(headers.get("Location") ?? "") && headers.get("Location");
  if (moved) return new Failure(`${origin} has moved to ${new URL(moved).origin}. Use that.`);
  return new Failure(`${origin} does not answer as a Wordhand server does.`);
}

async function send(url: URL, init: RequestInit & Options): Promise<unknown> {
  const signal = AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), init.signal ?? []].flat());
  const lost = (error: Error): never => {
    const reason = codeOf(error.cause) ?? error.message;
    throw new Outage(`Cannot reach ${url.origin} (${reason}).`);
  };
  // A redirect is not followed, since it would drop the token or send it elsewhere.
  const response = await fetch(url, { ...init, signal, redirect: "manual" }).catch(lost);
  const text = await response.text().catch(lost);
  const type = response.headers.get("Content-Type");
  if (response.status === 204) return undefined;
  if (response.ok && type === "application/json") return JSON.parse(text);
  if (response.status !== 429) throw failureOf(url.origin, response, text);
  console.error("Waiting for the server's rate limit.");
  await sleep(1000 * (Number(response.headers.get("Retry-After")) || 60), undefined, init);
  return send(url, init);
}

export class Operator {
  readonly origin: string;
  readonly #headers: Record<string, string>;
  #hasAnswered = false;

  constructor(origin: string, token: string, more: Record<string, string> = {}) {
    this.origin = origin;
    this.#headers = {
      ...more,
      Authorization: `Bearer ${token}`,
      "Content-Type": "application/json",
    };
  }

  async call<Key extends Route>(
    route: Key,
    body: Routes[Key]["body"],
    { params, signal }: Options = {},
  ): Promise<Routes[Key]["answer"]> {
    const [method, template = ""] = route.split(" ");
    const path = template.replace(/\{(\w+)\}/g, (_, name) => params?.[name] ?? "");
    const init = { method, headers: this.#headers, body: JSON.stringify(body), signal };
    for (let tries = 1; ; tries++) {
      try {
        const answer = await send(new URL(`/api/v1${path}`, this.origin), init);
        this.#hasAnswered = true;
        return answer as Routes[Key]["answer"];
      } catch (error) {
        // An address that has never answered is more likely mistyped than down.
        if (!(error instanceof Outage) || tries === (this.#hasAnswered ? TRIES : 2)) throw error;
        await sleep(500 * 2 ** tries, undefined, { signal });
      }
    }
  }
}

/**
 * An object that has been woken holds memory and files on a self-hosted server for ten seconds or
 * more. Waking thousands of mini-leagues as fast as it could answer would double its size.
 */
const OBJECTS = { atOnce: 500, aSecond: 100 };

/** Gives a function to call after waking some objects, which waits until more may be woken. */
export function createPace(): (objects: number) => Promise<void> {
  let restedAt = 0;
  return async (objects) => {
    restedAt = Math.max(restedAt, Date.now()) + (1000 * objects) / OBJECTS.aSecond;
    const wait = restedAt - Date.now() - (1000 * OBJECTS.atOnce) / OBJECTS.aSecond;
    if (wait > 0) await sleep(wait);
  };
}

export function readArguments(command: string, args: string[]): { server: Operator; path: string } {
  const option = args.find((arg) => arg.startsWith("-"));
  if (option) throw usageError(`${command} has no option "${option}".`);
  const [origin, path, ...others] = args;
  if (!origin || !path || others.length > 0) throw usageError(`${command} takes ORIGIN and FILE.`);
  return { server: new Operator(readOrigin(origin), readToken()), path };
}
