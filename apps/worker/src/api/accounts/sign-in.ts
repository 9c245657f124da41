/** Signing in, and the two secrets that do it without a passkey. */

import { isoTime } from "../../platform/time.ts";
import type { Stub } from "../../rpc/call.ts";
import { hashOf, newKey } from "../../rpc/keys.ts";
import {
  type GuestToken,
  type NewSession,
  type Secret,
  type SecretUse,
  SHORT_LIFE_MS,
} from "../../rpc/shapes/accounts.ts";
import type { Player } from "../../rpc/shapes/players.ts";
import { callShard, type Shard, shardNumbered, shardOf } from "../../rpc/shards.ts";
import type {
  Code,
  DeviceLink,
  GuestChoice,
  Recovered,
  Recovery,
  RecoveryCode,
  SignedIn,
} from "../contract/sign-in.ts";
import { Problem } from "../http/problem.ts";
import { type RouteContext, siteUrl } from "../http/routes.ts";
import { asCaller, callerToken } from "../http/session.ts";
import { allGuests, handOver, keptGuests, requireRoomFor } from "../players/guests.ts";
import {
  newDeviceCode,
  newRecoveryCode,
  readDeviceCode,
  readRecoveryCode,
  written,
} from "./recovery-code.ts";

const BAD_CODE = "That recovery code does not work. Check it, and note that each works only once.";
const BAD_LINK = "This link has been used or has expired. Make a new one on your other device.";
const NOT_A_LINK = "That is not a whole link or code. Check it against your other device.";

export async function secretOf(kind: Secret["kind"], text: string): Promise<Secret> {
  return { kind, hash: await hashOf(text) };
}

/** Without the caller's `requestId`, only a retry within this request can spend it again. */
export async function secretUse(
  kind: Secret["kind"],
  { code, requestId = crypto.randomUUID() }: Code,
): Promise<SecretUse> {
  return { ...(await secretOf(kind, code)), claim: await hashOf(requestId) };
}

async function callersToken(c: RouteContext): Promise<GuestToken | undefined> {
  const token = callerToken(c);
  const shard = token && (await shardOf(c.env, token));
  return shard ? { shard, hash: [...new Uint8Array(await hashOf(token))] } : undefined;
}

/** Opens a session if `prove` finds its player. The caller's guest is merged into them, or kept. */
export async function signIn(
  c: RouteContext,
  home: Shard,
  { keepGuest }: GuestChoice,
  prove: (shard: Stub<"SHARDS">, opened: NewSession) => Promise<Player | null>,
): Promise<SignedIn | null> {
  const kept = await (keepGuest ? allGuests(c) : keptGuests(c));
  requireRoomFor(kept);
  const token = newKey(home.number, "secret");
  const guest = keepGuest ? undefined : await callersToken(c);
  const opened = { token: await hashOf(token), guest };
  const player = await callShard(c.env, home, (shard) => prove(shard, opened));
  if (!player) return null;
  handOver(c, { player, token }, kept);
  return { player, token };
}

/** Gives the caller a secret in place of their last of its kind. */
export function issue(
  c: RouteContext,
  kind: Secret["kind"],
  make: (shard: number) => string = (shard) => newKey(shard, "secret"),
): Promise<{ code: string; issuedAt: number }> {
  return asCaller(c, async (shard, token, home) => {
    const code = make(home.number);
    const issuedAt = await shard.issueSecret(token, await secretOf(kind, code));
    return issuedAt === null ? null : { code, issuedAt };
  });
}

export async function makeRecoveryCode(
  c: RouteContext,
  kind: "recovery" | "unsaved-recovery",
): Promise<RecoveryCode> {
  return { recoveryCode: written((await issue(c, kind, newRecoveryCode)).code) };
}

export async function markCodeSaved(c: RouteContext, typed: string): Promise<void> {
  const hash = await hashOf(readRecoveryCode(typed)?.code ?? "");
  if (await asCaller(c, (shard, token) => shard.saveRecoveryCode(token, hash))) return;
  const detail = "A newer code has been made since this one. Make another on your account page.";
  throw new Problem("not-found", detail);
}

export async function signInByRecoveryCode(c: RouteContext, asked: Recovery): Promise<Recovered> {
  const read = readRecoveryCode(asked.code);
  const home = await shardNumbered(c.env, read?.shard);
  if (!read || !home) throw new Problem("sign-in-failed", BAD_CODE);
  const used = await secretUse("recovery", { ...asked, code: read.code });
  const fresh = newRecoveryCode(home.number);
  const next = await secretOf("recovery", fresh);
  const session = await signIn(c, home, asked, (shard, opened) =>
    asked.untilSaved
      ? shard.enterKeepingCode(used.hash, opened, next.hash)
      : shard.enterBySecret(used, opened, next),
  );
  if (!session) throw new Problem("sign-in-failed", BAD_CODE);
  return { ...session, recoveryCode: written(fresh) };
}

/** The code is in the fragment, which reaches no log and no chat app's preview. */
export async function makeDeviceLink(c: RouteContext): Promise<DeviceLink> {
  const issued = await issue(c, "device", newDeviceCode);
  const code = written(issued.code);
  const expiresAt = isoTime(issued.issuedAt + SHORT_LIFE_MS);
  return { url: siteUrl(c, `/device#${code}`), code, expiresAt };
}

async function findDeviceCode(c: RouteContext, typed: string): Promise<[Shard, string]> {
  const read = readDeviceCode(typed);
  const home = await shardNumbered(c.env, read?.shard);
  if (!read || !home) throw new Problem("sign-in-failed", NOT_A_LINK);
  return [home, read.code];
}

export async function previewDeviceLink(c: RouteContext, asked: Code): Promise<Player> {
  const [home, code] = await findDeviceCode(c, asked.code);
  const secret = await secretOf("device", code);
  const player = await callShard(c.env, home, (shard) => shard.holderOf(secret));
  if (!player) throw new Problem("sign-in-failed", BAD_LINK);
  return player;
}

export async function signInByDeviceLink(
  c: RouteContext,
  asked: Code & GuestChoice,
): Promise<SignedIn> {
  const [home, code] = await findDeviceCode(c, asked.code);
  const used = await secretUse("device", { ...asked, code });
  const session = await signIn(c, home, asked, (shard, opened) =>
    shard.enterBySecret(used, opened),
  );
  if (!session) throw new Problem("sign-in-failed", BAD_LINK);
  return session;
}
