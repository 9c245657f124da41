/** A browser's storage and a Worker's answers, for tests that run the client's own modules in Node. */
import { afterEach, vi } from "vitest";

afterEach(() => {
  vi.doUnmock("@solidjs/web");
  vi.doUnmock("solid-js");
  vi.resetModules();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** Gives what is stored, by each name after the prefix. `refuses` says which writes fail. */
export function newBrowser(before = {}, refuses = (_key) => false) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (refuses(key)) throw new Error("Storage is full");
      storage[key] = text;
    },
  });
  for (const [name, value] of Object.entries(before)) {
    storage[`wordhand.1.${name}`] = typeof value === "string" ? value : JSON.stringify(value);
  }
  let lock = Promise.resolve();
  const request = (_, work) => {
    lock = lock.then(work, work);
    return lock;
  };
  vi.useFakeTimers({ now: new Date("2090-03-14T12:00Z") });
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("navigator", { onLine: true, locks: { query: async () => ({}), request } });
  return storage;
}

/** Loads modules afresh, as a new tab or a reload does, and gives all of their exports. */
export async function openTab(...loads) {
  vi.resetModules();
  vi.doMock("@solidjs/web", () => ({ isServer: false }));
  // Node would pick the build for servers, whose signals cannot change.
  vi.doMock("solid-js", () => import("../node_modules/solid-js/dist/solid.js"));
  const modules = [];
  for (const load of loads) modules.push(await load());
  return Object.assign({}, ...modules);
}

export const problem = (status, code, headers = {}) =>
  Response.json(
    { status, code, detail: code },
    { status, headers: { "Server-Time": String(Date.now()), ...headers } },
  );

/** Has `answer` stand in for the Worker. It gives a body, a whole response, or throws to be offline. */
export function serve(answer) {
  vi.stubGlobal("fetch", async (url, { method, headers }) => {
    const body = await answer(`${method} ${url.replace("/api/v1", "")}`, headers);
    if (body instanceof Response) return body;
    const init = { headers: { "Server-Time": String(Date.now()) } };
    return body ? Response.json(body, init) : new Response(null, { ...init, status: 204 });
  });
}

export const profileOf = (id, more = {}) => ({
  player: { id, name: id },
  nameChosen: true,
  streaks: {},
  lastDays: {},
  account: null,
  offerAccount: false,
  merging: false,
  standing: {},
  trophies: 0,
  today: {},
  connections: { friends: 0, leagues: 0 },
  ...more,
});

export const accountOf = (id) => profileOf(id, { account: { passkeys: 1, recoveryCode: false } });
