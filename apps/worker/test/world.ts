/** The Worker as its tests meet it: real objects and KV, a set clock, and a fresh isolate. */

import {
  createExecutionContext,
  evictAllDurableObjects,
  evictDurableObject,
  listDurableObjectIds,
  reset,
  runInDurableObject,
  waitOnExecutionContext,
} from "cloudflare:test";
import { env } from "cloudflare:workers";
import { seededRandom } from "@wordhand/engine";
import { vi } from "vitest";
import { heavyApp } from "../src/api/app.ts";
import { upkeep } from "../src/api/cron/upkeep.ts";
import worker from "../src/index.ts";
import wrangler from "../wrangler.json";

/** Far enough ahead that no alarm falls due by the real clock. */
export const TODAY = "2090-03-14";
export const TOMORROW = "2090-03-15";

export const OPERATOR = { token: "correct horse battery staple" };

/** Stands in for the built client, so that these tests neither need it nor change with it. */
const ASSETS = {
  fetch: async () =>
    new Response(
      `<!doctype html><html lang="en-GB"><head><meta charset="utf-8"><title>Wordhand</title>
<meta name="description" content="A daily game"><script type="module" src="/app.js"></script>
</head><body><div id="app">Loading</div></body></html>`,
      { headers: { ETag: '"shell"' } },
    ),
};

let bindings = env;

export const setClock = (time) => vi.setSystemTime(new Date(time));
export const passSeconds = (seconds) => setClock(Date.now() + seconds * 1000);

/** Makes the Worker's draws the same in every run, for a test that judges the deal that it chooses. */
export function seedDraws(seed) {
  const random = seededRandom(seed);
  vi.spyOn(crypto, "getRandomValues").mockImplementation((pool) => {
    pool.set(pool.map(() => random() * 2 ** 32));
    return pool;
  });
}

/** Later requests meet empty in-memory caches, and any bindings that are replaced here. */
export function newIsolate(replaced = {}) {
  bindings = { ...env, ASSETS, WORDHAND_OPERATOR_TOKEN: OPERATOR.token, ...replaced };
  // The real object would have the real bindings, and a memory that outlived each test.
  const own = bindings;
  const fetch = (request) => inContext((context) => heavyApp.fetch(request, own, context));
  const heavy = { fetch, upkeep: () => upkeep(own) };
  bindings.HEAVY_ROUTES = replaced.HEAVY_ROUTES ?? { getByName: () => heavy };
  return bindings;
}

/** Later requests meet an isolate that `newIsolate` gave, with whatever it has in memory. */
export function returnTo(isolate) {
  bindings = isolate;
}

let hasEvicted = false;

/** Drops an object from memory, or else all of them. */
export function evict(object = undefined, ...options) {
  hasEvicted = true;
  return object ? evictDurableObject(object, ...options) : evictAllDurableObjects();
}

/** Deletes all that a test stored. `reset` passes over an evicted object, so each is woken first. */
export async function deleteEverything() {
  for (const { name } of hasEvicted ? wrangler.durable_objects.bindings : []) {
    const ids = await listDurableObjectIds(env[name]);
    await Promise.allSettled(ids.map((id) => runInDurableObject(env[name].get(id), () => {})));
  }
  if (hasEvicted) await env.KV.list();
  hasEvicted = false;
  await reset();
}

/** Starts an isolate that records each Durable Object it reaches for. */
export function watchObjects(replaced = {}) {
  const reached = [];
  const watch = (binding) => ({
    getByName(name, options) {
      reached.push(`${binding} ${name}`);
      return env[binding].getByName(name, options);
    },
  });
  const watched = ["SHARDS", "BOARDS", "DIRECTORY", "LEAGUES"].map((name) => [name, watch(name)]);
  newIsolate({ ...Object.fromEntries(watched), ...replaced });
  return reached;
}

/** A binding whose every method throws. Its failures are kept out of the test's output. */
export function broken(flags = {}) {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const fail = () => {
    throw Object.assign(new Error("Out of service"), flags);
  };
  return new Proxy({}, { get: () => fail });
}

async function inContext(answer) {
  const context = createExecutionContext();
  const response = await answer(context);
  await waitOnExecutionContext(context);
  return response;
}

export function fetchFromWorker(path, init = {}) {
  const request = new Request(`https://wordhand.test${path}`, init);
  return inContext((context) => worker.fetch(request, bindings, context));
}

/** Calls the API. `json` is a body to encode, and `token` a Bearer token. */
export async function api(method, path, { token, json, headers, ...init } = {}) {
  const response = await fetchFromWorker(`/api/v1${path}`, {
    method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    ...(json !== undefined && { body: JSON.stringify(json) }),
    ...init,
  });
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
}

export const runCron = () => worker.scheduled({}, bindings);
