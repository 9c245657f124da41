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
import { callShard, callShardOf, type Shard, shardNumbered, shardOf } from "../../rpc/shards.ts";
import type { Code, DeviceLink, Recovered, RecoveryCode, SignedIn } from "../contract/sign-in.ts";
import { Problem } from "../http/problem.ts";
import { type RouteContext, siteUrl } from "../http/routes.ts";
import { asCaller, callerToken, keepInCookie } from "../http/session.ts";
import { newRecoveryCode, readRecoveryCode, written } from "./recovery-code.ts";

const BAD_CODE = "That recovery code does not work. Check it, and note that each works only once.";
const BAD_LINK = "This link has been used or has expired. Make a new one on your other device.";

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

/** Opens a session if `prove` finds its player, and has the caller's guest merged into them. */
export async function signIn(
  c: RouteContext,
  home: Shard,
  prove: (shard: Stub<"SHARDS">, opened: NewSession) => Promise<Player | null>,
): Promise<SignedIn | null> {
  const token = newKey(home.number, "secret");
  const opened = { token: await hashOf(token), guest: await callersToken(c) };
  const player = await callShard(c.env, home, (shard) => prove(shard, opened));
  if (!player) return null;
  keepInCookie(c, token, player);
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

export async function makeRecoveryCode(c: RouteContext): Promise<RecoveryCode> {
  return { recoveryCode: written((await issue(c, "recovery", newRecoveryCode)).code) };
}

export async function signInByRecoveryCode(c: RouteContext, asked: Code): Promise<Recovered> {
  const read = readRecoveryCode(asked.code);
  const home = await shardNumbered(c.env, read?.shard);
  if (!read || !home) throw new Problem("sign-in-failed", BAD_CODE);
  const used = await secretUse("recovery", { ...asked, code: read.code });
  const fresh = newRecoveryCode(home.number);
  const next = await secretOf("recovery", fresh);
  const session = await signIn(c, home, (shard, opened) => shard.enterBySecret(used, opened, next));
  if (!session) throw new Problem("sign-in-failed", BAD_CODE);
  return { ...session, recoveryCode: written(fresh) };
}

/** The code is in the fragment, which reaches no log and no chat app's preview. */
export async function makeDeviceLink(c: RouteContext): Promise<DeviceLink> {
  const { code, issuedAt } = await issue(c, "device");
  return { url: siteUrl(c, `/device#${code}`), expiresAt: isoTime(issuedAt + SHORT_LIFE_MS) };
}

export async function previewDeviceLink(c: RouteContext, { code }: Code): Promise<Player> {
  const secret = await secretOf("device", code);
  const player = await callShardOf(c.env, code, (shard) => shard.holderOf(secret));
  if (!player) throw new Problem("sign-in-failed", BAD_LINK);
  return player;
}

export async function signInByDeviceLink(c: RouteContext, asked: Code): Promise<SignedIn> {
  const home = await shardOf(c.env, asked.code);
  const used = await secretUse("device", asked);
  const session =
    home && (await signIn(c, home, (shard, opened) => shard.enterBySecret(used, opened)));
  if (!session) throw new Problem("sign-in-failed", BAD_LINK);
  return session;
}
