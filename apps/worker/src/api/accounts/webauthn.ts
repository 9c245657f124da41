/** The WebAuthn library, set up for the site that a request came to. It is large: import it late. */

import {
  generateAuthenticationOptions,
  generateRegistrationOptions,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
} from "@simplewebauthn/server";
import {
  decodeAttestationObject,
  decodeClientDataJSON,
  isoBase64URL,
} from "@simplewebauthn/server/helpers";
import type { Passkey } from "../../rpc/shapes/accounts.ts";
import type { Passkeys, Player } from "../../rpc/shapes/players.ts";
import type { Assertion, PasskeyOptions, Registration } from "../contract/sign-in.ts";

/** A passkey that a ceremony proved, and the challenge that it answered, which is still to be spent. */
export interface Proof {
  passkey: Passkey;
  challenge: string;
}

export async function creationOptions(
  site: URL,
  challenge: string,
  { player, passkeys }: Passkeys & { player: Player },
): Promise<PasskeyOptions> {
  const options = await generateRegistrationOptions({
    rpName: "Wordhand",
    rpID: site.hostname,
    // The id names the player's shard, so a sign-in needs no user name and no look-up.
    userID: Uint8Array.from(new TextEncoder().encode(player.id)),
    userName: player.name,
    userDisplayName: player.name,
    challenge,
    excludeCredentials: passkeys.map(({ id }) => ({ id })),
    authenticatorSelection: { residentKey: "required", userVerification: "preferred" },
  });
  return { ...options };
}

export async function requestOptions(site: URL, challenge: string): Promise<PasskeyOptions> {
  return { ...(await generateAuthenticationOptions({ rpID: site.hostname, challenge })) };
}

/** The library throws at a bad answer. */
async function orNull<T>(work: () => T | Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch {
    return null;
  }
}

function expectations(
  site: URL,
  clientData: string,
): {
  expectedChallenge: string;
  expectedOrigin: string;
  expectedRPID: string;
  requireUserVerification: boolean;
} {
  return {
    // Whatever was signed: the shard that issued it is the judge of a challenge.
    expectedChallenge: decodeClientDataJSON(clientData).challenge,
    expectedOrigin: site.origin,
    expectedRPID: site.hostname,
    requireUserVerification: false,
  };
}

/** None was asked for, and checking a certificate would fetch addresses that its sender chose. */
function hasCertificate({ response }: Registration): boolean {
  const attestation = decodeAttestationObject(isoBase64URL.toBuffer(response.attestationObject));
  const format = attestation.get("fmt");
  return format !== "none" && (format !== "packed" || !!attestation.get("attStmt").get("x5c"));
}

export function proveRegistration(site: URL, answer: Registration): Promise<Proof | null> {
  return orNull(async () => {
    if (hasCertificate(answer)) return null;
    const expected = expectations(site, answer.response.clientDataJSON);
    const response = { ...answer, clientExtensionResults: {} };
    const { registrationInfo } = await verifyRegistrationResponse({ response, ...expected });
    if (!registrationInfo) return null;
    const { id, publicKey, counter } = registrationInfo.credential;
    return {
      passkey: { id, publicKey: publicKey.slice().buffer, counter },
      challenge: isoBase64URL.toUTF8String(expected.expectedChallenge),
    };
  });
}

export function claimedPlayer({ response }: Assertion): Promise<string | null> {
  return orNull(() => isoBase64URL.toUTF8String(response.userHandle));
}

export function proveAssertion(
  site: URL,
  answer: Assertion,
  passkey: Passkey,
): Promise<Proof | null> {
  return orNull(async () => {
    const expected = expectations(site, answer.response.clientDataJSON);
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({
      response: { ...answer, clientExtensionResults: {} },
      credential: { ...passkey, publicKey: new Uint8Array(passkey.publicKey) },
      ...expected,
    });
    if (!verified) return null;
    return {
      passkey: { ...passkey, counter: authenticationInfo.newCounter },
      challenge: isoBase64URL.toUTF8String(expected.expectedChallenge),
    };
  });
}
