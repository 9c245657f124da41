import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import worker from "../src/index.ts";
import { migrate } from "../src/platform/sql.ts";
import { signUp } from "./play.ts";
import { api, newIsolate, runCron, TODAY, watchObjects } from "./world.ts";

const inShard = (work) =>
  runInDurableObject(env.SHARDS.getByName("1"), (_, { storage }) => work(storage));

test("a guest gets a generated name, a token and an HttpOnly cookie", async () => {
  const { status, body, headers } = await api("POST", "/players");
  expect(status).toBe(201);
  expect(body.player.name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+ \d+$/);
  const cookie = headers.get("Set-Cookie");
  expect(cookie.split("; ")).toEqual(
    expect.arrayContaining(["HttpOnly", "Secure", "SameSite=Lax"]),
  );
  for (const proof of [{ token: body.token }, { headers: { Cookie: cookie.split(";")[0] } }]) {
    expect((await api("GET", "/me", proof)).body.player).toEqual(body.player);
  }
});

test("signing up replaces a dead cookie, but never a live one", async () => {
  const again = (token) => api("POST", "/players", { headers: { Cookie: `wordhand=${token}` } });
  expect((await again((await signUp()).token)).headers.has("Set-Cookie")).toBe(false);
  expect((await again("stale")).headers.has("Set-Cookie")).toBe(true);
});

test("a token is stored only as its hash", async () => {
  const { token } = await signUp();
  const rows = await inShard(({ sql }) => sql.exec("SELECT token_hash FROM sessions").toArray());
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(token));
  expect(rows).toEqual([{ token_hash: hash }]);
});

test("a made-up token is nobody, and conjures no shard", async () => {
  const { token } = await signUp();
  const reached = watchObjects();
  for (const forged of ["x", ...["1000", "1002", "1zzz"].map((start) => start + token.slice(4))]) {
    expect((await api("GET", "/me", { token: forged })).body).toEqual({ player: null });
  }
  expect(new Set(reached)).toEqual(new Set(["DIRECTORY directory"]));
});

test("a token from a shard that opened a moment ago is honoured", async () => {
  await signUp("EU");
  const elsewhere = await worker.fetch(
    new Request("https://wordhand.test/api/v1/players", {
      method: "POST",
      cf: { continent: "OC" },
    }),
    { ...env },
  );
  const { token, player } = await elsewhere.json();
  expect((await api("GET", "/me", { token })).body.player).toEqual(player);
});

test("a shard with 5,000 daily players closes to sign-ups, and keeps its own", async () => {
  const early = await signUp();
  await inShard(({ sql }) => {
    const query = `INSERT INTO histograms (game, day, division, counts)
      VALUES ('decks', ?, '', unhex(printf('%08x%08x', 57, 5000)))`;
    sql.exec(query, TODAY);
  });
  await runCron();
  newIsolate();
  expect((await signUp()).player.id.slice(0, 4)).toBe("1002");
  expect((await api("GET", "/me", early)).body.player).toEqual(early.player);
});

test("a migration runs once, and one that fails changes nothing", async () => {
  await signUp();
  await inShard((storage) => {
    const versions = () => storage.sql.exec("SELECT * FROM migrations").toArray().length;
    const done = Array(versions()).fill("this has run, and would not run again");
    const failing = [...done, "ALTER TABLE players ADD x; nonsense"];
    expect(() => migrate(storage, failing)).toThrow("syntax error");
    expect(versions()).toBe(done.length);
    migrate(storage, [...done, "ALTER TABLE players ADD x"]);
    migrate(storage, [...done, "ALTER TABLE players ADD x"]);
    expect(storage.sql.exec("SELECT x FROM players").toArray()).toEqual([{ x: null }]);
  });
});
