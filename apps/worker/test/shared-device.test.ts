/** Several people and one browser, which is known only by its cookies. */
import { beforeEach, expect, test } from "vitest";
import { newAuthenticator } from "./authenticator.ts";
import {
  addPasskey,
  as,
  assertion,
  attemptsOf,
  dealKnownCards,
  GAME,
  read,
  signUpAccount,
  submit,
  withCode,
} from "./play.ts";
import { api, fetchFromWorker } from "./world.ts";

function newBrowser() {
  const cookies = new Map();
  return async (method, path, json = undefined, headers = {}) => {
    const Cookie = [...cookies].map((cookie) => cookie.join("=")).join("; ");
    const answer = await api(method, path, { json, headers: { Cookie, ...headers } });
    for (const line of answer.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return answer.body;
  };
}

let [browser, account, guest] = [];
beforeEach(async () => {
  await dealKnownCards();
  [browser, account] = [newBrowser(), await signUpAccount()];
  guest = await browser("POST", "/players");
  await submit(guest, GAME[57]);
});

const playing = async () => (await browser("GET", "/me")).player;
const kept = async () => (await browser("GET", "/guests")).guests;

const WAYS_IN = {
  recovery: async () => ({ code: account.code }),
  device: async () => ({ code: (await as(account, "POST", "/me/device-link")).body.code }),
  passkey: async () => {
    const authenticator = await newAuthenticator();
    await addPasskey(account, authenticator);
    return assertion(authenticator);
  },
};

const signIn = async (way, more) =>
  browser("POST", `/sessions/${way}`, { ...(await WAYS_IN[way]()), ...more });

test.each([
  ["recovery", "/sessions/current"],
  ["device", "/sessions"],
  ["passkey", "/me"],
])("a guest kept apart from a %s sign-in is back after DELETE %s", async (way, end) => {
  await signIn(way, { keepGuest: true });
  expect([await playing(), await attemptsOf(account)]).toEqual([account.player, []]);
  await browser("DELETE", end);
  expect([await playing(), await kept()]).toEqual([guest.player, []]);
  expect(await attemptsOf(guest)).toMatchObject([{ score: 57 }]);
});

test("a kept guest outlasts a second account, and is merged into neither", async () => {
  await signIn("recovery", { keepGuest: true });
  account = await signUpAccount();
  await signIn("recovery");
  await as(account, "DELETE", "/sessions");
  expect([await playing(), await attemptsOf(guest)]).toMatchObject([guest.player, [{ score: 57 }]]);
});

test("guests take turns, and an account that makes way is signed out", async () => {
  const session = await signIn("recovery", { keepGuest: true });
  const second = await browser("POST", "/guests", {});
  expect([await playing(), await kept()]).toEqual([second.player, [guest.player]]);
  expect((await read(session, "/me")).player).toBeNull();
  await browser("POST", "/guests", { player: guest.player.id });
  expect([await playing(), await kept()]).toEqual([guest.player, [second.player]]);
});

test("a kept guest who has become an account must sign in", async () => {
  await signIn("recovery", { keepGuest: true });
  await withCode(guest);
  await browser("DELETE", "/sessions/current");
  expect([await playing(), await kept()]).toEqual([null, []]);
});

test("a browser keeps sixty guests, and then refuses another rather than forget one", async () => {
  for (let i = 0; i < 60; i++) expect((await browser("POST", "/guests", {})).player).toBeTruthy();
  expect((await browser("POST", "/guests", {})).code).toBe("limit-reached");
  expect((await kept()).at(-1)).toEqual(guest.player);
});

test.each(["/sessions/current", "/sessions"])("DELETE %s strands no guest", async (path) => {
  expect((await browser("DELETE", path)).code).toBe("last-sign-in");
  expect(await playing()).toEqual(guest.player);
});

test("cookies are renewed by a navigation, once a month, and never by a visit's fetches", async () => {
  const Cookie = `wordhand=${guest.token}; wordhand-player=${guest.player.id}; wordhand-guests=a.b`;
  const renewed = `${Cookie}; wordhand-renewed=1`;
  const setBy = async (path, cookies, method = "GET") => {
    const Accept = path.startsWith("/api") ? "*/*" : "text/html";
    const { headers } = await fetchFromWorker(path, {
      method,
      headers: { Cookie: cookies, Accept },
    });
    return headers.getSetCookie().map((line) => line.split(";")[0]);
  };
  for (const path of ["/api/v1/me", "/api/v1/me/home"])
    expect(await setBy(path, Cookie)).toEqual([]);
  expect((await setBy("/leagues", Cookie)).sort()).toEqual(renewed.split("; ").sort());
  expect([await setBy("/leagues", renewed), await setBy("/leagues", "")]).toEqual([[], []]);
  expect(await setBy("/api/v1/players", "wordhand-renewed=1", "POST")).toContain(
    "wordhand-renewed=",
  );
});

test("a request for one player never acts on another", async () => {
  await signIn("recovery", { keepGuest: true });
  const stale = { "Wordhand-Player": guest.player.id };
  for (const [method, path, json] of [
    ["DELETE", "/me"],
    ["PATCH", "/me", { name: "Other" }],
    ["POST", "/me/recovery-code"],
    ["DELETE", "/sessions/current"],
    ["POST", "/guests", {}],
    ["GET", "/me/export"],
  ]) {
    expect((await browser(method, path, json, stale)).code, path).toBe("wrong-player");
  }
  expect(await playing()).toEqual(account.player);
});
