/** What only Cloudflare acts on: where objects are made, and how long a location keeps KV's values. */
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { dealKnownCards, GAME, markSolved, signUp, submit } from "./play.ts";
import { api, newIsolate, OPERATOR, TODAY, TOMORROW } from "./world.ts";

test.each([
  [undefined, "weur"],
  [" ENAM ", "enam"],
])("with the region %j, shared objects are made in %s", async (WORDHAND_REGION, region) => {
  await markSolved(TODAY, TOMORROW);
  const hints = {};
  const watched = ["BOARDS", "DIRECTORY", "LADDER", "OFFICE", "SHARDS"].map((binding) => {
    function getByName(name, options) {
      hints[binding] = [...new Set([...(hints[binding] ?? []), options.locationHint])];
      return env[binding].getByName(name, options);
    }
    return [binding, { getByName }];
  });
  newIsolate({ ...Object.fromEntries(watched), WORDHAND_REGION });
  await signUp("OC");
  await signUp("unknown");
  await api("GET", "/operator/overview", OPERATOR);
  const home = [region];
  const SHARDS = ["oc", region];
  expect(hints).toEqual({ BOARDS: home, DIRECTORY: home, LADDER: home, OFFICE: home, SHARDS });
});

test("an unknown region is named in the log", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  newIsolate({ WORDHAND_REGION: "europe" });
  expect((await api("POST", "/players")).status).toBe(500);
  expect(log.mock.lastCall[0]).toContain("WORDHAND_REGION must be one of wnam");
});

test("a location keeps what KV holds for a day, but a miss for only a minute", async () => {
  await dealKnownCards();
  const guest = await signUp();
  const reads = [];
  function get(key, options) {
    reads.push(`${key.split("/")[1]} ${options.cacheTtl ?? 60}`);
    return env.KV.get(key, options);
  }
  newIsolate({ KV: { get } });
  await submit(guest, GAME[57]);
  expect(reads).toEqual(["deal 86400", "filter 86400", "targets 86400", "targets 60"]);
});
