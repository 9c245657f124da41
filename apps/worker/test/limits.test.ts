import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { networkOf } from "../src/api/http/limits.ts";
import wrangler from "../wrangler.json";
import { dealKnownCards, GAME, lastPart, REPLAY, read, signUp, submit } from "./play.ts";
import { api, broken, fetchFromWorker, newIsolate, OPERATOR, TODAY } from "./world.ts";

const SCHOOL = { "CF-Connecting-IP": "192.0.2.1" };
const HOME = { "CF-Connecting-IP": "192.0.2.2" };
const ATTEMPTS = `/daily/decks/${TODAY}/attempts`;

/**
 * Starts an isolate whose limiters have the numbers of `wrangler.json`, or else `most`, in a minute
 * that never ends. The runtime's own go by the real clock, and could start afresh during a test.
 */
function oneMinute(most, settings = {}) {
  const counted = [];
  const limiters = wrangler.ratelimits.map(({ name, simple }) => {
    const limit = async ({ key }) => {
      counted.push({ name, key });
      const used = counted.filter((each) => each.name === name && each.key === key).length;
      return { success: used <= (most?.[name] ?? simple.limit) };
    };
    return [name, { limit }];
  });
  newIsolate({ ...Object.fromEntries(limiters), ...settings });
  return counted;
}

beforeEach(() => dealKnownCards());

test.each([
  ["LIMIT_SIGN_UP", "address", "POST", "/api/v1/players"],
  ["LIMIT_SIGN_IN", "address", "POST", "/api/v1/sessions/recovery"],
  ["LIMIT_SIGN_IN", "address", "POST", "/api/v1/sessions/passkey/options"],
  ["LIMIT_VERIFY", "address", "POST", "/api/v1/verify"],
  ["LIMIT_REPORTS", "address", "POST", "/api/v1/reports"],
  ["LIMIT_ROOMS", "address", "POST", "/api/v1/rooms"],
  ["LIMIT_ROOM_CODES", "address", "GET", "/api/v1/rooms/BCFHJL"],
  ["LIMIT_ROOM_CODES", "address", "GET", "/api/v1/rooms/BCFHJL/socket"],
  ["LIMIT_IMAGES", "address", "GET", "/s/none/image.png"],
  ["LIMIT_IMAGES", "address", "HEAD", "/s/none/image.png"],
  ["LIMIT_OPERATOR", "address", "GET", "/api/v1/operator/reports"],
  ["LIMIT_ADDRESS", "address", "PUT", `/api/v1${ATTEMPTS}/1`],
  ["LIMIT_ATTEMPTS", "player", "PUT", `/api/v1${ATTEMPTS}/1`],
  ["LIMIT_EXPORTS", "player", "GET", "/api/v1/me/export"],
  ["LIMIT_CHANGES", "player", "PATCH", "/api/v1/me"],
])("%s bites, by %s, on %s %s", async (name, by, method, path) => {
  const send = (from, token) =>
    fetchFromWorker(path, { method, headers: { ...from, Authorization: `Bearer ${token}` } });
  const isLimited = async (from, token) => (await send(from, token)).status === 429;
  oneMinute({ [name]: 1 });
  expect(await isLimited(SCHOOL, "one")).toBe(false);
  const refusal = await send(SCHOOL, "one");
  expect([refusal.status, refusal.headers.get("Retry-After")]).toEqual([429, "60"]);
  if (path.startsWith("/api")) expect((await refusal.json()).code).toBe("rate-limited");
  expect(await isLimited(SCHOOL, OPERATOR.token)).toBe(by === "address");
  expect(await isLimited(HOME, "one")).toBe(by === "player");
});

test("every write counts against one limit, by no key that holds a token, and play's reads against none", async () => {
  const { token } = await signUp();
  const counted = oneMinute();
  for (const [template, methods] of Object.entries((await read({}, "/openapi.json")).paths)) {
    const path = template.replace("/api/v1", "").replaceAll(/[{}]/g, "");
    for (const method of Object.keys(methods)) {
      await api(method.toUpperCase(), path, { token: `${token}x`, headers: SCHOOL });
      const own = counted.splice(0).filter(({ name }) => name !== "LIMIT_ADDRESS");
      const isLimited = method !== "get" || /operator|export|rooms/.test(path);
      expect(own, `${method} ${path}`).toHaveLength(Number(isLimited));
      expect(JSON.stringify(own)).not.toContain(token.slice(4, 12));
    }
  }
});

test("a class of 30 behind one address, playing hard, uses at most half of any limit", async () => {
  const counted = oneMinute();
  const send = async (player, method, path, json) => {
    const { status, body } = await api(method, path, { ...player, json, headers: SCHOOL });
    expect(status, path).toBeLessThan(300);
    return body;
  };
  async function playHard() {
    const pupil = await send({}, "POST", "/players");
    await send(pupil, "PATCH", "/me", { name: "Pupil" });
    const attempt = `${ATTEMPTS}/${crypto.randomUUID()}`;
    for (let tries = 0; tries < 2; tries++) await send(pupil, "PUT", attempt, { moves: GAME[57] });
    const link = lastPart((await send(pupil, "POST", `${attempt}/share`)).url);
    for (let looks = 0; looks < 3; looks++) {
      const image = await fetchFromWorker(`/s/${link}/image.png`, { headers: SCHOOL });
      expect(image.status).toBe(200);
      await send(pupil, "POST", "/verify", REPLAY);
      await send({}, "POST", "/sessions/passkey/options");
    }
    const code = (await send(pupil, "POST", "/me/recovery-code")).recoveryCode;
    await send({}, "POST", "/sessions/recovery", { code });
    await send(pupil, "POST", "/reports", { kind: "feedback", text: "Fun" });
  }
  await Promise.all(Array.from({ length: 30 }, playHard));

  for (const { name, simple } of wrangler.ratelimits) {
    const ofLimit = counted.filter((each) => each.name === name);
    for (const uses of Map.groupBy(ofLimit, ({ key }) => key).values()) {
      expect(uses.length, name).toBeLessThanOrEqual(simple.limit / 2);
    }
  }
});

test("the limits have room for 300 at one address to sign up, join 50 rooms and reconnect", async () => {
  // One room of six stands for the fifty. Each player looks it up and connects five times.
  const counted = oneMinute();
  const join = () => api("POST", "/players", { headers: SCHOOL });
  const players = (await Promise.all(Array.from({ length: 6 }, join))).map(({ body }) => body);
  const asHost = { ...players[0], json: { game: "decks" }, headers: SCHOOL };
  const { code } = (await api("POST", "/rooms", asHost)).body;
  for (const { token } of Array(5).fill(players).flat()) {
    const headers = { ...SCHOOL, Authorization: `Bearer ${token}`, Upgrade: "websocket" };
    expect((await api("GET", `/rooms/${code}`, { token, headers: SCHOOL })).status).toBe(200);
    const { webSocket } = await fetchFromWorker(`/api/v1/rooms/${code}/socket`, { headers });
    webSocket.accept();
    webSocket.close(4000);
  }
  for (const { name, simple } of wrangler.ratelimits) {
    const uses = counted.filter((each) => each.name === name && each.key === "192.0.2.1");
    expect(50 * uses.length, name).toBeLessThanOrEqual(simple.limit);
  }
});

test("the runtime has every limiter, and one of them bites", async () => {
  for (const { name } of wrangler.ratelimits) expect(env[name], name).toBeDefined();
  // More than two minutes' worth, since the real minute may end meanwhile.
  const exports = Array.from({ length: 21 }, () => read({ token: "one" }, "/me/export"));
  expect((await Promise.all(exports)).map(({ code }) => code)).toContain("rate-limited");
});

test("nothing is counted when the limits are off", async () => {
  const counted = oneMinute({ LIMIT_SIGN_UP: 0 }, { WORDHAND_RATE_LIMITS: "off" });
  const guest = (await api("POST", "/players", { headers: SCHOOL })).body;
  expect((await submit(guest, GAME[57])).status).toBe(201);
  expect(counted).toEqual([]);
});

test("a limiter that throws does not stop play", async () => {
  newIsolate(Object.fromEntries(wrangler.ratelimits.map(({ name }) => [name, broken()])));
  const guest = (await api("POST", "/players", { headers: SCHOOL })).body;
  expect((await submit(guest, GAME[57])).status).toBe(201);
});

test.each([
  ["192.0.2.1", "192.0.2.1"],
  ["2001:db8:0:1:a:b:c:d", "2001:db8:0:1"],
  ["2001:0DB8::1:a:b:c:d", "2001:db8:0:1"],
  ["2001:db8::", "2001:db8:0:0"],
  ["::1", "0:0:0:0"],
])("%s is counted as %s", (address, network) => {
  expect(networkOf(address)).toBe(network);
});
