import { beforeEach, expect, test } from "vitest";
import { newRecoveryCode, readRecoveryCode } from "../src/api/accounts/recovery-code.ts";
import { as, read, recover, signUp, signUpAccount } from "./play.ts";
import { passSeconds } from "./world.ts";

let owner;
beforeEach(async () => {
  owner = await signUpAccount();
});

test("a recovery code makes an account, forgives its typing, and gives way to a fresh one", async () => {
  expect((await read(await signUp(), "/me")).account).toBeNull();
  expect((await read(owner, "/me")).account).toEqual({ passkeys: 0, recoveryCode: true });
  const typed = ` ${owner.code.toLowerCase().replaceAll("-", " – ").replace("10", "lO")}\n`;
  const { body } = await recover({ code: typed });
  expect((await read(body, "/me")).player).toEqual(owner.player);
  expect((await recover(owner)).body.code).toBe("sign-in-failed");
  expect((await recover({ code: body.recoveryCode })).status).toBe(201);
});

test.each([1, 31, 32, 1500])("a recovery code names shard %i", (shard) => {
  expect(readRecoveryCode(newRecoveryCode(shard)).shard).toBe(shard);
});

test("a replaced recovery code fails", async () => {
  await as(owner, "POST", "/me/recovery-code");
  expect((await recover(owner)).status).toBe(401);
});

test("a sign-in whose answer was lost can be repeated, briefly, by its sender alone", async () => {
  const id = crypto.randomUUID();
  const lost = (await recover(owner, {}, id)).body;
  expect((await recover(owner, {}, crypto.randomUUID())).status).toBe(401);
  const again = (await recover(owner, {}, id)).body;
  passSeconds(600);
  expect((await recover(owner, {}, id)).status).toBe(401);
  expect((await recover({ code: lost.recoveryCode })).status).toBe(401);
  expect((await recover({ code: again.recoveryCode })).status).toBe(201);
});

const recoverUntilSaved = (code) =>
  as({}, "POST", "/sessions/recovery", { code, untilSaved: true });
const offerCode = async (player) =>
  (await as(player, "POST", "/me/recovery-code/unsaved")).body.recoveryCode;
const markSaved = (player, code) => as(player, "POST", "/me/recovery-code/saved", { code });

test.each([
  ["marked as saved", (code) => markSaved(owner, code)],
  ["used", recoverUntilSaved],
])("a recovery code works until the next one is %s", async (_, settle) => {
  await recoverUntilSaved(owner.code);
  await offerCode(owner);
  passSeconds(3600);
  const { recoveryCode: next } = (await recoverUntilSaved(owner.code)).body;
  expect((await read(owner, "/me")).account.unsavedCode).toBe(true);
  expect([(await settle(next)).status, (await settle(next)).status]).not.toContain(404);
  expect([(await recover(owner)).status, (await recover({ code: next })).status]).toEqual([
    401, 201,
  ]);
});

test("a code that was overtaken before it was saved says so, and ends no other", async () => {
  const [overtaken] = [await offerCode(owner), await offerCode(owner)];
  expect((await markSaved(owner, overtaken)).body.detail).toContain("A newer code");
  expect((await recover({ code: overtaken })).status).toBe(401);
  expect((await recover(owner)).status).toBe(201);
});

test("an unsaved code leaves a guest a guest, but lets them in until they are merged", async () => {
  const [kept, merged] = [await signUp(), await signUp()];
  const codes = [await offerCode(kept), await offerCode(merged)];
  expect((await read(kept, "/me")).account).toBeNull();
  await recover(owner, merged);
  expect((await recoverUntilSaved(codes[0])).body.player).toEqual(kept.player);
  expect((await recoverUntilSaved(codes[1])).status).toBe(401);
});
