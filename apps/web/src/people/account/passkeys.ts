import {
  browserSupportsWebAuthn,
  type PublicKeyCredentialCreationOptionsJSON as CreationOptions,
  startAuthentication,
  startRegistration,
} from "@simplewebauthn/browser";
import type { SignedIn } from "@wordhand/worker/api";
import { api } from "../../shared/server/api.ts";
import { refreshProfile } from "../../shared/server/session.ts";

/** A passkey needs HTTPS or localhost, and belongs to a name: an IP address cannot have one. */
export function canUsePasskeys(): boolean {
  return browserSupportsWebAuthn() && !/^[\d.]+$|:/.test(location.hostname);
}

/** Browsers word these for developers, and do not tell a refusal from a time-out. */
function inPlainWords(error: Error): never {
  throw new Error(
    error.name === "InvalidStateError"
      ? "This device already has a passkey for your account."
      : "No passkey was used. Try again, or use a recovery code.",
  );
}

export async function addPasskey(): Promise<void> {
  // The route describes only the challenge. The rest is WebAuthn's own form, passed straight on.
  const optionsJSON = (await api("POST /me/passkeys/options")) as unknown as CreationOptions;
  const passkey = await startRegistration({ optionsJSON }).catch(inPlainWords);
  await api("POST /me/passkeys", { body: passkey });
  await refreshProfile();
}

export async function signInWithPasskey(keepGuest: boolean): Promise<SignedIn> {
  const optionsJSON = await api("POST /sessions/passkey/options");
  const proof = await startAuthentication({ optionsJSON }).catch(inPlainWords);
  // The user handle names the player. A passkey without one is not ours, and the server says so.
  const response = { ...proof.response, userHandle: proof.response.userHandle ?? "" };
  return api("POST /sessions/passkey", { body: { ...proof, response, keepGuest } });
}
