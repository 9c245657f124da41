import { beforeEach, expect, test } from "vitest";
import { newTypedCode, readTypedCode } from "../src/api/accounts/recovery-code.ts";
import { as, read, recover, signUp, signUpAccount } from "./play.ts";
import { passSeconds } from "./world.ts";

let owner;
beforeEach(async () => {
  owner = await signUpAccount();
});

const newCode = async (player) => (await as(player, "POST", "/me/recovery-code")).body.recoveryCode;
const markSaved = (player, code) => as(player, "POST", "/me/recovery-code/saved", { code });
const statusOf = async (code) => (await recover({ code })).status;

test("a saved recovery code makes an account, and forgives its typing", async () => {
  expect((await read(await signUp(), "/me")).account).toBeNull();
  expect((await read(owner, "/me")).account).toEqual({ passkeys: 0, recoveryCode: true });
  const typed = ` ${owner.code.toLowerCase().replaceAll("-", " – ").replace("10", "lO")}\n`;
  const { body } = await recover({ code: typed });
  expect((await read(body, "/me")).player).toEqual(owner.player);
});

test.each([1, 31, 32, 1500])("a recovery code names shard %i", (shard) => {
  expect(readTypedCode("recovery", newTypedCode("recovery", shard)).shard).toBe(shard);
});

test("a sign-in whose answer was lost can be made again, however much later", async () => {
  await recover(owner);
  passSeconds(3600);
  expect((await read(owner, "/me")).account.unsavedCode).toBe(true);
  expect(await statusOf(owner.code)).toBe(201);
});

test("a code that was shown outlasts a later one that is never saved", async () => {
  const { recoveryCode: kept } = (await recover(owner)).body;
  await newCode(owner);
  expect(await statusOf(kept)).toBe(201);
});

test.each([
  ["marked as saved", (code) => markSaved(owner, code)],
  ["used", (code) => recover({ code })],
])("a code that is %s ends the earlier ones, and no later one", async (_, settle) => {
  const [before, code, after] = [await newCode(owner), await newCode(owner), await newCode(owner)];
  for (const _time of [1, 2]) expect((await settle(code)).status).toBeLessThan(300);
  expect((await markSaved(owner, before)).body.detail).toContain("A newer code");
  const statuses = [];
  for (const each of [owner.code, before, code, after]) statuses.push(await statusOf(each));
  expect(statuses).toEqual([401, 401, 201, 201]);
});

test("only the latest fifty unsaved codes are kept, beside the saved one", async () => {
  const codes = [];
  for (let made = 0; made < 51; made++) codes.push(await newCode(owner));
  expect([await statusOf(codes[0]), (await markSaved(owner, owner.code)).status]).toEqual([
    401, 204,
  ]);
  expect(await statusOf(codes[1])).toBe(201);
});

test("an unsaved code leaves a guest a guest, but lets them in until they are merged", async () => {
  const [kept, merged] = [await signUp(), await signUp()];
  const codes = [await newCode(kept), await newCode(merged)];
  expect((await read(kept, "/me")).account).toBeNull();
  await recover(owner, merged);
  expect((await recover({ code: codes[0] })).body.player).toEqual(kept.player);
  expect(await statusOf(codes[1])).toBe(401);
});
