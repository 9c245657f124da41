/**
 * A cap on wrong tokens and codes from each socket's peer. The Worker counts them by the caller's
 * address, but a careless proxy passes on whatever address a caller makes up.
 */
import { unescape as decodePath } from "node:querystring";

/** Several times what the Worker allows one address, so that one guesser shuts nobody else out. */
const MOST_WRONG = 1000;
const WINDOW_MS = 60_000;

/** The routes that take the operator's token, a sign-in code or a room's code. */
const GUESSABLE = /^\/api\/v1\/(operator|sessions|rooms)\//;

export class Guesses {
  readonly #wrong = new Map<string, number>();
  #endsAt = 0;

  /** Past the cap, a room still takes back its members: they know its code, so they learn nothing. */
  whoMayAsk(peer: string, path: string): "anyone" | "members" | "nobody" {
    const key = keyOf(peer, path);
    if (this.#countOf(key) < MOST_WRONG) return "anyone";
    return key?.startsWith("rooms ") ? "members" : "nobody";
  }

  note(peer: string, path: string, status: number | undefined): void {
    const key = status === 401 || status === 404 ? keyOf(peer, path) : undefined;
    if (key) this.#wrong.set(key, this.#countOf(key) + 1);
  }

  #countOf(key: string | undefined): number {
    if (!key) return 0;
    if (Date.now() >= this.#endsAt) {
      this.#wrong.clear();
      this.#endsAt = Date.now() + WINDOW_MS;
    }
    return this.#wrong.get(key) ?? 0;
  }
}

/** Each kind is counted apart, so that guessing at rooms cannot lock the operator out. */
function keyOf(peer: string, path: string): string | undefined {
  const kind = GUESSABLE.exec(decodePath(path))?.[1];
  return kind && `${kind} ${peer}`;
}
