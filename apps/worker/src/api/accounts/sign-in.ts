/** Signing in and out, and the two secrets that sign in without a passkey. */

import { isoTime } from "../../platform/time.ts";
import { hashOf, newKey } from "../../rpc/keys.ts";
import {
  type GuestToken,
  type Proof,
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
import { cookieToken, forgetCookie } from "../http/cookies.ts";
import { Problem } from "../http/problem.ts";
import { type RouteContext, siteUrl } from "../http/routes.ts";
import { asCaller, callerToken, holderOf, withToken } from "../http/session.ts";
import { allGuests, handOver, keptGuests, requireRoomFor } from "../players/guests.ts";
import { type CodeKind, newTypedCode, readTypedCode, written } from "./recovery-code.ts";

const BAD_CODE = "That recovery code does not work. Check it, or try a newer one.";
const BAD_LINK = "This link has been used or has expired. Make a new one on your other device.";
const NOT_A_LINK = "That is not a whole code or link. Check it and try again.";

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

/** Opens a session if the proof is a player's. The caller's guest is merged into them, or kept. */
export async function signIn(
  c: RouteContext,
  home: Shard,
  { keepGuest }: GuestChoice,
  proof: Proof,
): Promise<SignedIn | null> {
  const kept = await (keepGuest ? allGuests(c) : keptGuests(c));
  requireRoomFor(kept);
  const token = newKey(home.number, "secret");
  const guest = keepGuest ? undefined : await callersToken(c);
  const opened = { token: await hashOf(token), guest };
  const player = await callShard(c.env, home, (shard) => shard.signIn(proof, opened));
  if (!player) return null;
  handOver(c, { player, token }, kept);
  return { player, token };
}

/** Gives the caller a new secret: a key, or a code if it is to be typed. */
export function issue(
  c: RouteContext,
  kind: Secret["kind"],
  typedAs?: CodeKind,
): Promise<{ code: string; issuedAt: number }> {
  return asCaller(c, async (shard, token, home) => {
    const code = typedAs ? newTypedCode(typedAs, home.number) : newKey(home.number, "secret");
    const issuedAt = await shard.issueSecret(token, await secretOf(kind, code));
    return issuedAt === null ? null : { code, issuedAt };
  });
}

/** A typed code as it is hashed, and its shard. */
async function requireCode(
  c: RouteContext,
  kind: CodeKind,
  typed: string,
): Promise<[Shard, string]> {
  const read = readTypedCode(kind, typed);
  const home = await shardNumbered(c.env, read?.shard);
  if (read && home) return [home, read.code];
  throw new Problem("sign-in-failed", kind === "recovery" ? BAD_CODE : NOT_A_LINK);
}

export async function makeRecoveryCode(c: RouteContext): Promise<RecoveryCode> {
  const { code } = await issue(c, "unsaved-recovery", "recovery");
  return { recoveryCode: written(code) };
}

export async function markCodeSaved(c: RouteContext, typed: string): Promise<void> {
  const hash = await hashOf(readTypedCode("recovery", typed)?.code ?? "");
  if (await asCaller(c, (shard, token) => shard.saveRecoveryCode(token, hash))) return;
  const detail = "A newer code has taken the place of this one. Keep that, or make another.";
  throw new Problem("not-found", detail);
}

export async function signInByRecoveryCode(c: RouteContext, asked: Recovery): Promise<Recovered> {
  const [home, code] = await requireCode(c, "recovery", asked.code);
  const fresh = newTypedCode("recovery", home.number);
  const [hash, next] = await Promise.all([hashOf(code), hashOf(fresh)]);
  const session = await signIn(c, home, asked, { by: "code", hash, next });
  if (!session) throw new Problem("sign-in-failed", BAD_CODE);
  return { ...session, recoveryCode: written(fresh) };
}

/** The code is in the fragment, which reaches no log and no chat app's preview. */
export async function makeDeviceLink(c: RouteContext): Promise<DeviceLink> {
  const issued = await issue(c, "device", "device");
  const code = written(issued.code);
  const expiresAt = isoTime(issued.issuedAt + SHORT_LIFE_MS);
  return { url: siteUrl(c, `/device#${code}`), code, expiresAt };
}

export async function previewDeviceLink(c: RouteContext, asked: Code): Promise<Player> {
  const [home, code] = await requireCode(c, "device", asked.code);
  const hash = await hashOf(code);
  const player = await callShard(c.env, home, (shard) => shard.linkHolder(hash));
  if (!player) throw new Problem("sign-in-failed", BAD_LINK);
  return player;
}

export async function signInByDeviceLink(
  c: RouteContext,
  asked: Code & GuestChoice,
): Promise<SignedIn> {
  const [home, code] = await requireCode(c, "device", asked.code);
  const link = await secretUse("device", { ...asked, code });
  const session = await signIn(c, home, asked, { by: "link", link });
  if (!session) throw new Problem("sign-in-failed", BAD_LINK);
  return session;
}

/** A browser's cookie is a guest's only key, so they cannot sign out. A program keeps its own. */
export async function signOut(c: RouteContext, where: "here" | "everywhere"): Promise<void> {
  const token = callerToken(c);
  if (token === cookieToken(c) && (await holderOf(c, token))?.is === "guest") {
    const detail = "A guest could not get back in. Add a passkey or a recovery code first.";
    throw new Problem("last-sign-in", detail);
  }
  if (where === "here") await withToken(c, token, (shard, hash) => shard.signOut(hash, where));
  else await asCaller(c, (shard, hash) => shard.signOut(hash, where));
  forgetCookie(c);
}
