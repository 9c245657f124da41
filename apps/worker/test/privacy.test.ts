/** One table over every route: who may call it, and that nobody else learns or changes anything. */
import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import { newAuthenticator } from "./authenticator.ts";
import {
  addPasskey,
  as,
  assertion,
  befriend,
  contentsOf,
  dealKnownCards,
  foundLeague,
  friendInvite,
  GAME,
  lastPart,
  REPLAY,
  read,
  recover,
  registration,
  shardObject,
  share,
  signUp,
  signUpAccount,
  startDay,
  submit,
} from "./play.ts";
import { api, fetchFromWorker, newIsolate, OPERATOR, runCron, TODAY, TOMORROW } from "./world.ts";

const keys = { victim: await newAuthenticator(), intruder: await newAuthenticator() };

const DAY = "/daily/{game}/{day}";
const usedCode = (world) => ({ code: world.usedCode });

/**
 * A route's access, the status that a signed-in intruder gets, and its body. Every parameter names
 * something of the victim's, and every secret is one that has been used or replaced.
 */
const ROUTES = {
  "GET /health": ["public", 200],
  "GET /openapi.json": ["public", 200],
  "POST /verify": ["public", 200, () => ({ ...REPLAY, moves: GAME[57] })],
  "GET /words/{word}": ["public", 200],
  "POST /players": ["public", 201],
  "GET /archive/{game}/{month}": ["public", 200],
  "GET /daily": ["public", 200],
  "GET /daily/{game}": ["public", 200],
  [`GET ${DAY}`]: ["public", 200],
  [`GET ${DAY}/targets`]: ["public", 200],
  [`GET ${DAY}/leaderboard`]: ["public", 200],
  [`GET ${DAY}/leaderboard/{player}`]: ["public", 404],
  [`GET ${DAY}/first-tries`]: ["public", 200],
  [`GET ${DAY}/first-tries/{player}`]: ["public", 404],
  [`GET ${DAY}/divisions/{division}`]: ["public", 200],
  [`GET ${DAY}/divisions/{division}/{player}`]: ["public", 404],
  "GET /weeks/{week}/leaderboard": ["public", 200],
  "GET /boards/{game}/{day}": ["public", 200],
  "GET /boards/{game}/{day}/{player}": ["public", 404],
  "GET /shares/{id}": ["public", 200],
  [`GET ${DAY}/attempts`]: ["own", 200],
  [`PUT ${DAY}/attempts/{id}`]: ["own", 201, () => ({ moves: GAME[57] })],
  [`PUT ${DAY}/begun/{id}`]: ["own", 204],
  [`PUT ${DAY}/given-up/{id}`]: ["own", 204],
  [`POST ${DAY}/attempts/{id}/share`]: ["own", 404],

  "GET /me": ["public", 200],
  "PATCH /me": ["own", 200, () => ({ name: "Intruder" })],
  "DELETE /me": ["own", 204],
  "GET /me/export": ["own", 200],
  "GET /me/word-book": ["own", 200],
  "GET /me/saved-words/{word}": ["own", 200],
  "PUT /me/saved-words/{word}": ["own", 204],
  "DELETE /me/saved-words/{word}": ["own", 204],
  "GET /me/trophies": ["own", 200],
  "GET /me/stats/{game}": ["own", 200],
  "POST /me/recovery-code": ["own", 201],
  "POST /me/recovery-code/saved": ["own", 404, (world) => ({ code: world.victim.code })],
  "POST /me/device-link": ["own", 201],
  "GET /me/passkeys": ["own", 200],
  "POST /me/passkeys/options": ["own", 200],
  "POST /me/passkeys": ["own", 400, (world) => world.victimsRegistration],
  "DELETE /me/passkeys/{id}": ["own", 204],
  "POST /sessions/passkey/options": ["public", 200],
  "POST /sessions/passkey": ["public", 401, (world) => world.usedAssertion],
  "POST /sessions/recovery": ["public", 401, (world) => ({ code: world.victim.code })],
  "POST /sessions/device/preview": ["public", 401, usedCode],
  "POST /sessions/device": ["public", 401, usedCode],
  "GET /guests": ["public", 200],
  "POST /guests": ["public", 404, (world) => ({ player: world.victim.player.id })],
  "DELETE /sessions/current": ["public", 204],
  "DELETE /sessions": ["own", 204],

  "GET /friends": ["own", 200],
  "POST /friends/invite": ["own", 200],
  "DELETE /friends/{player}": ["own", 204],
  "GET /friend-invites/{invite}": ["public", 404],
  "POST /friend-invites/{invite}": ["own", 404],
  [`GET ${DAY}/friends`]: ["own", 200],
  [`GET ${DAY}/friends/{player}`]: ["own", 404],

  "GET /me/home": ["public", 200],
  [`GET ${DAY}/groups`]: ["own", 200],
  [`PUT ${DAY}/reactions/{player}`]: ["own", 404, () => ({ reaction: "clap" })],
  "GET /friends/{player}/head-to-head": ["own", 404],

  "GET /leagues": ["own", 200],
  "POST /leagues": ["own", 201, () => ({ name: "Intruders" })],
  "PATCH /leagues/{league}": ["own", 404, () => ({ name: "Intruders" })],
  "POST /leagues/{league}/invite": ["own", 404],
  "DELETE /leagues/{league}/members/{player}": ["own", 404],
  "DELETE /leagues/{league}/removed/{player}": ["own", 404],
  "GET /leagues/{league}/weeks/{week}": ["own", 404],
  "GET /league-invites/{invite}": ["public", 404],
  "POST /league-invites/{invite}": ["own", 404],
  [`GET ${DAY}/leagues/{league}`]: ["own", 404],
  [`GET ${DAY}/leagues/{league}/{player}`]: ["own", 404],

  "POST /rooms": ["own", 201, () => ({ game: "decks" })],
  "GET /rooms/{code}": ["public", 404],
  "GET /rooms/{code}/socket": ["own", 404],

  "POST /reports": ["public", 204, (world) => ({ kind: "name", player: world.victim.player.id })],
  "GET /operator/overview": ["operator", 401],
  "GET /operator/reports": ["operator", 401],
  "POST /operator/reports/clear": ["operator", 401, () => ({ kind: "name" })],
  "GET /operator/suspects": ["operator", 401],
  "POST /operator/players/search": [
    "operator",
    401,
    (world) => ({ text: world.victim.player.name }),
  ],
  "PUT /operator/hidden": [
    "operator",
    401,
    (world) => ({ players: [world.victim.player.id], hidden: true }),
  ],
  "GET /operator/players/{id}": ["operator", 401],
  "DELETE /operator/players/{id}/name": ["operator", 401],
  "POST /operator/backup": ["operator", 401, () => ({})],
  "DELETE /operator/backup/{snapshot}": ["operator", 401],
  "PUT /operator/restore": ["operator", 401, ({ attempt }) => ({ backup: attempt, versions: {} })],
  "POST /operator/restore/pages": [
    "operator",
    401,
    ({ attempt }) => ({ backup: attempt, pages: [] }),
  ],
  "POST /operator/restore/finish": ["operator", 401, ({ attempt }) => ({ backup: attempt })],
};

const CASES = Object.entries(ROUTES).map(([route, [access, status, body]]) => {
  const [method, template] = route.split(" ");
  return { route, method, template, access, status, body };
});

let world;

/** A victim with something of everything, on an open day. */
beforeEach(async () => {
  await dealKnownCards();
  const [victim, friend] = [await signUpAccount(), await signUp()];
  const attempt = (await submit(victim, GAME[554])).body.id;
  await as(victim, "PUT", "/me/saved-words/ZEBU");
  // The first opening after an attempt writes a summary of it, which is not a change to guard.
  await read(victim, "/me/word-book");
  await befriend(victim, friend);
  const league = await foundLeague(victim, friend);
  await addPasskey(victim, keys.victim);
  const usedAssertion = await assertion(keys.victim);
  await as({}, "POST", "/sessions/passkey", usedAssertion);
  const usedCode = lastPart((await as(victim, "POST", "/me/device-link")).body.url);
  await as({}, "POST", "/sessions/device", { code: usedCode });
  const signedOut = (await recover(victim)).body;
  await as(victim, "POST", "/me/recovery-code/saved", { code: signedOut.recoveryCode });
  await as(signedOut, "DELETE", "/sessions/current");
  const oldInvite = await friendInvite(victim);
  const renewed = [
    await as(victim, "POST", "/friends/invite"),
    await as(victim, "POST", `/leagues/${league.id}/invite`),
  ];
  world = {
    ...{ victim, league, attempt, usedAssertion, usedCode, signedOut, oldInvite },
    victimsRegistration: await registration(victim, keys.intruder),
    share: lastPart((await share(victim, attempt)).body.url),
    secrets: [
      ...["OBJECTIVE", "ZEBU", "The Office", friend.player.id, keys.victim.id, victim.token],
      ...renewed.map(({ body }) => lastPart(body.inviteUrl)),
    ],
  };
});

function send({ method, template, body }, init) {
  const { victim, league, attempt, oldInvite } = world;
  const ids = { shares: world.share, me: keys.victim.id, operator: victim.player.id };
  const values = {
    ...{ game: "decks", day: TODAY, week: TODAY, month: TODAY.slice(0, 7), division: "pro" },
    player: victim.player.id,
    league: league.id,
    snapshot: "1xa",
    code: "BCFHJL",
    word: template.startsWith("/me") ? "ZEBU" : "QZX",
    id: ids[template.split("/")[1]] ?? attempt,
    invite: template.includes("league") ? lastPart(league.inviteUrl) : oldInvite,
  };
  const path = template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  return api(method, path, { json: body?.(world), ...init });
}

const stored = () =>
  Promise.all([shardObject(1), env.LEAGUES.getByName(world.league.id)].map(contentsOf));

test("the table has every route", async () => {
  const { paths } = await read({}, "/openapi.json");
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace("/api/v1", "")}`),
  );
  expect(Object.keys(ROUTES).sort()).toEqual(described.sort());
});

test("no route shows or changes another player's private data", async () => {
  const victimsView = () =>
    Promise.all(
      ["/me/export", "/me/home", "/friends", "/leagues"].map((path) => read(world.victim, path)),
    );
  const before = await victimsView();
  for (const secret of world.secrets.filter((each) => each !== world.victim.token)) {
    expect(JSON.stringify(before)).toContain(secret);
  }
  for (const each of CASES) {
    const { status, body } = await send(each, { token: (await signUp()).token });
    expect(status, each.route).toBe(each.status);
    for (const secret of world.secrets)
      expect(JSON.stringify(body), each.route).not.toContain(secret);
  }
  expect(await victimsView()).toEqual(before);
});

test("a closed day's games among friends and leagues stay closed to outsiders", async () => {
  await startDay(TOMORROW);
  const { token } = await signUp();
  for (const each of CASES.filter(({ template }) =>
    /(friends|\{league\})\/\{player\}$/.test(template),
  )) {
    if (each.method !== "GET") continue;
    expect((await send(each, { token: world.victim.token })).status, each.route).toBe(200);
    expect((await send(each, { token })).status, each.route).toBe(404);
  }
});

test("a stranger and a signed-out token are refused by every private route", async () => {
  const before = await stored();
  for (const each of CASES.filter(({ access }) => access !== "public")) {
    for (const token of [undefined, world.signedOut.token]) {
      expect((await send(each, { token })).body.code, each.route).toBe("unauthenticated");
    }
  }
  expect(await stored()).toEqual(before);
});

test("a cross-site request with the victim's cookie changes nothing", async () => {
  const before = await stored();
  const headers = { Cookie: `wordhand=${world.victim.token}`, Origin: "https://other.test" };
  for (const each of CASES) {
    const answer = await send(each, { headers });
    expect(answer.headers.has("Access-Control-Allow-Origin"), each.route).toBe(false);
    if (each.method !== "GET") expect(answer.body.code, each.route).toBe("forbidden");
  }
  expect(await stored()).toEqual(before);
});

test("with everything down, every route answers or says to retry, and its log lines hold no secret", async () => {
  const { victim, league, usedCode, oldInvite, share } = world;
  const quoted = [
    victim.token,
    victim.code,
    usedCode,
    oldInvite,
    share,
    lastPart(league.inviteUrl),
  ];
  const lines = [];
  for (const level of ["debug", "info", "log", "warn", "error"]) {
    vi.spyOn(console, level).mockImplementation((...parts) => lines.push(parts.join(" ")));
  }
  const fail = () => {
    throw new Error(`Could not look up ${quoted.join(", ")}`);
  };
  const down = ["KV", "SHARDS", "BOARDS", "DIRECTORY", "LEAGUES", "LADDER", "OFFICE", "ROOM_CODES"];
  newIsolate(Object.fromEntries(down.map((name) => [name, new Proxy({}, { get: () => fail })])));

  for (const each of CASES) {
    const { token } = each.access === "operator" ? OPERATOR : victim;
    const { status, headers } = await send(each, { token });
    const needsNoStorage = /GET .guests|health|openapi|verify|\/words\//.test(each.route);
    const expected = needsNoStorage ? [200, null] : [503, "2"];
    expect([status, headers.get("Retry-After")], each.route).toEqual(expected);
  }
  for (const path of [`/s/${share}`, `/s/${share}/image.png`]) {
    expect((await fetchFromWorker(path)).status).toBe(503);
  }
  await expect(runCron()).rejects.toThrow();

  const logs = lines.map((line) => JSON.parse(line));
  for (const log of logs) {
    expect(log).toMatchObject({
      event: expect.any(String),
      error: expect.stringContaining("look"),
    });
  }
  expect(logs.map(({ route }) => route)).toContain("POST /api/v1/league-invites/:invite");
  for (const secret of [...quoted, OPERATOR.token]) expect(lines.join()).not.toContain(secret);
});
