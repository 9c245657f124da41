import { beforeEach, expect, test } from "vitest";
import { ALGORITHMS, newAuthenticator } from "./authenticator.ts";
import {
  addPasskey,
  as,
  assertion,
  attemptsOf,
  dealKnownCards,
  GAME,
  read,
  registration,
  signUp,
  submit,
  withCode,
} from "./play.ts";
import { passSeconds } from "./world.ts";

const key = await newAuthenticator();
const signIn = (answer, guest = {}) => as(guest, "POST", "/sessions/passkey", answer);

let owner;
beforeEach(async () => {
  owner = await signUp("NA");
  await addPasskey(owner, key);
});

test("a passkey makes an account, and brings back its play and a new guest's", async () => {
  await dealKnownCards();
  await submit(owner, GAME[474]);
  expect((await read(owner, "/me")).account).toEqual({ passkeys: 1, recoveryCode: false });
  const guest = await signUp("EU");
  await submit(guest, GAME[57]);

  const { status, body, headers } = await signIn(await assertion(key), guest);
  expect([status, body.player]).toEqual([201, owner.player]);
  expect(headers.get("Set-Cookie")).toContain(body.token);
  expect((await attemptsOf(body)).map(({ score }) => score)).toEqual([474, 57]);
});

test.each(Object.keys(ALGORITHMS))(
  "a passkey that signs with %s opens its account",
  async (name) => {
    const other = await newAuthenticator(name);
    await addPasskey(owner, other);
    expect((await signIn(await assertion(other))).body.player).toEqual(owner.player);
  },
);

test("a challenge works once, for ten minutes, on this site, with the right key", async () => {
  const answer = await assertion(key);
  expect((await signIn(answer)).status).toBe(201);
  const slow = await assertion(key);
  passSeconds(600);
  const other = await assertion(key);
  const refused = [
    answer,
    slow,
    await assertion(key, "https://other.test"),
    await key.get({ rpId: "wordhand.test", challenge: "bWFkZSB1cA" }),
    { ...other, response: { ...other.response, signature: answer.response.signature } },
    { ...other, response: { ...other.response, userHandle: "%" } },
  ];
  for (const each of refused) expect((await signIn(each)).body.code).toBe("sign-in-failed");
});

test("a passkey is added only once, by the player who was challenged, on this site", async () => {
  const second = await newAuthenticator();
  const add = async (player, answer) => (await as(player, "POST", "/me/passkeys", answer)).status;
  expect(await add(await signUp("NA"), await registration(owner, second))).toBe(400);
  expect(await add(owner, await registration(owner, second, "https://other.test"))).toBe(400);
  const answer = await registration(owner, second);
  expect([await add(owner, answer), await add(owner, answer)]).toEqual([201, 400]);
});

test("a removed passkey opens nothing, and the last way in cannot be removed", async () => {
  const remove = () => as(owner, "DELETE", `/me/passkeys/${key.id}`);
  expect((await remove()).body.code).toBe("last-sign-in");
  await withCode(owner);
  expect((await remove()).status).toBe(204);
  expect((await signIn(await assertion(key))).body.code).toBe("sign-in-failed");
});
