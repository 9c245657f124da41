/** Adding a passkey and signing in with one, each in two requests: a challenge, and its answer. */

import { newKey } from "../../rpc/keys.ts";
import { MOST_PASSKEYS } from "../../rpc/shapes/accounts.ts";
import type { Passkeys } from "../../rpc/shapes/players.ts";
import { callShard, callShardOf, openShardNear, shardOf } from "../../rpc/shards.ts";
import type { Assertion, PasskeyOptions, Registration, SignedIn } from "../contract/sign-in.ts";
import { Problem } from "../http/problem.ts";
import type { RouteContext } from "../http/routes.ts";
import { asCaller } from "../http/session.ts";
import { issue, secretOf, secretUse, signIn } from "./sign-in.ts";

const webauthn = (): Promise<typeof import("./webauthn.ts")> => import("./webauthn.ts");

function site(c: RouteContext): URL {
  return new URL(c.req.url);
}

export async function beginAdding(c: RouteContext): Promise<PasskeyOptions> {
  const known = await asCaller(c, (shard, token) => shard.passkeys(token));
  const { code } = await issue(c, "new-passkey");
  return (await webauthn()).creationOptions(site(c), code, known);
}

export async function finishAdding(c: RouteContext, answer: Registration): Promise<Passkeys> {
  const refusal = new Problem("bad-passkey", "That passkey could not be added. Please try again.");
  const proof = await (await webauthn()).proveRegistration(site(c), answer);
  if (!proof) throw refusal;
  const challenge = await secretUse("new-passkey", { code: proof.challenge });
  const added = await asCaller(c, (shard, token) =>
    shard.addPasskey(token, challenge, proof.passkey),
  );
  if (added === "stale") throw refusal;
  if (added === "full") {
    throw new Problem("limit-reached", `You have ${MOST_PASSKEYS} passkeys. Remove one first.`);
  }
  return added;
}

export async function removePasskey(c: RouteContext, id: string): Promise<void> {
  if ((await asCaller(c, (shard, token) => shard.removePasskey(token, id))) === "last") {
    const detail =
      "This is your only way to sign in. Add another passkey or a recovery code first.";
    throw new Problem("last-sign-in", detail);
  }
}

export async function beginSignIn(c: RouteContext): Promise<PasskeyOptions> {
  const shard = await openShardNear(c.env, c.req.raw.cf?.continent);
  const challenge = newKey(shard.number, "secret");
  const secret = await secretOf("sign-in", challenge);
  await callShard(c.env, shard, (stub) => stub.issueChallenge(secret));
  return (await webauthn()).requestOptions(site(c), challenge);
}

export async function finishSignIn(c: RouteContext, answer: Assertion): Promise<SignedIn> {
  const { claimedPlayer, proveAssertion } = await webauthn();
  const player = (await claimedPlayer(answer)) ?? "";
  const home = await shardOf(c.env, player);
  const known = home && (await callShard(c.env, home, (s) => s.findPasskey(player, answer.id)));
  if (!home || !known) {
    throw new Problem("sign-in-failed", "No account has that passkey. It may have been removed.");
  }
  const refusal = new Problem("sign-in-failed", "That sign-in did not work. Please try again.");
  const proof = await proveAssertion(site(c), answer, known);
  if (!proof) throw refusal;
  const challenge = await secretUse("sign-in", { code: proof.challenge });
  const fresh = await callShardOf(c.env, proof.challenge, (s) => s.spendChallenge(challenge));
  const session =
    fresh && (await signIn(c, home, answer, { by: "passkey", player, passkey: proof.passkey }));
  if (!session) throw refusal;
  return session;
}
