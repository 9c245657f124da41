/** Several people and one browser, which is known only by its cookies. */
import { beforeEach, expect, test } from "vitest";
import { addPasskey, assertion, newAuthenticator } from "./authenticator.ts";
import { as, attemptsOf, dealKnownCards, GAME, read, signUpAccount, submit } from "./play.ts";
import { api } from "./world.ts";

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
  await as(guest, "POST", "/me/recovery-code");
  await browser("DELETE", "/sessions/current");
  expect([await playing(), await kept()]).toEqual([null, []]);
});

test("a full browser refuses another guest rather than forget one", async () => {
  for (let i = 0; i < 12; i++) await browser("POST", "/guests", {});
  expect((await browser("POST", "/guests", {})).code).toBe("limit-reached");
  expect((await kept()).at(-1)).toEqual(guest.player);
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
