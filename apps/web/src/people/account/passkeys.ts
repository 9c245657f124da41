import {
  browserSupportsWebAuthn,
  type PublicKeyCredentialCreationOptionsJSON as CreationOptions,
  type PublicKeyCredentialRequestOptionsJSON as RequestOptions,
  startAuthentication,
  startRegistration,
} from "@simplewebauthn/browser";
import type { SignedIn } from "@wordhand/worker/api";
import { api } from "../../shared/server/api.ts";
import { refreshProfile, startSession } from "../../shared/server/identity.ts";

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
  const optionsJSON = await api<CreationOptions>("POST", "/me/passkeys/options");
  await api("POST", "/me/passkeys", await startRegistration({ optionsJSON }).catch(inPlainWords));
  await refreshProfile();
}

export async function signInWithPasskey(): Promise<void> {
  const optionsJSON = await api<RequestOptions>("POST", "/sessions/passkey/options");
  const proof = await startAuthentication({ optionsJSON }).catch(inPlainWords);
  await startSession(await api<SignedIn>("POST", "/sessions/passkey", proof));
}
