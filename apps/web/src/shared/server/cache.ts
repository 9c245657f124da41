/** The one cache of what this visit has fetched. Whatever depends on the player has them in its key. */

interface Request {
  answer: Promise<unknown>;
  askedAt: number;
  /** How many writes had been made by then. */
  writes: number;
  stamp?: unknown;
}

const requests = new Map<string, Request>();
const answers = new Map<string, unknown>();

let writes = 0;

/** After a change on the server, whatever can change is asked for again by the next screen to want it. */
export function noteWrite(): void {
  writes++;
}

export interface Freshness {
  /** How long a request, answered or not, stands in for a new one. */
  freshMs: number;
  /** A request that was made under another stamp is out of date. */
  stamp?: unknown;
}

/** For what never changes. */
export const FOR_GOOD: Freshness = { freshMs: Number.POSITIVE_INFINITY };

function isFresh(request: Request, { freshMs, stamp }: Freshness): boolean {
  if (freshMs === FOR_GOOD.freshMs) return true;
  const age = Math.abs(Date.now() - request.askedAt);
  return age < freshMs && request.stamp === stamp && request.writes === writes;
}

/** Loads something, unless a fresh request for it has been made. A failure is not kept. */
export function fetchCached<T>(key: string, load: () => Promise<T>, wanted: Freshness): Promise<T> {
  const last = requests.get(key);
  if (last && isFresh(last, wanted)) return last.answer as Promise<T>;
  const answer = load();
  const request = { answer, askedAt: Date.now(), writes, stamp: wanted.stamp };
  requests.set(key, request);
  answer.then(
    (data) => requests.get(key) === request && answers.set(key, data),
    () => requests.get(key) === request && requests.delete(key),
  );
  return answer;
}

/** The latest answer, however old. */
export function lastAnswer<T>(key: string): T | undefined {
  return answers.get(key) as T | undefined;
}

/** Keeps an answer that came some other way, such as with the page. */
export function keepAnswer(key: string, data: unknown, stamp?: unknown): void {
  requests.set(key, { answer: Promise.resolve(data), askedAt: Date.now(), writes, stamp });
  answers.set(key, data);
}
