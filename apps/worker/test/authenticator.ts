/** A software passkey: what a browser and an authenticator together would answer. */
import { isoBase64URL, isoCBOR, isoUint8Array } from "@simplewebauthn/server/helpers";

const { concat, fromUTF8String } = isoUint8Array;
const text = (bytes) => isoBase64URL.fromBuffer(bytes);
const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));

/** WebCrypto gives an ECDSA signature as two numbers side by side, and WebAuthn wants DER. */
function der(signature) {
  const tagged = (tag, body) => [tag, body.length, ...body];
  const integers = [signature.slice(0, 32), signature.slice(32)].flatMap((half) => {
    const digits = half.slice(half.findIndex((byte) => byte > 0));
    return tagged(2, digits[0] > 127 ? [0, ...digits] : digits);
  });
  return Uint8Array.from(tagged(0x30, integers));
}

/** Each algorithm's WebCrypto parameters, and its public key's COSE fields from 1, 3 and -1 down. */
export const ALGORITHMS = {
  ES256: {
    params: { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" },
    cose: ({ x, y }) => [2, -7, 1, x, y],
    encode: der,
  },
  EdDSA: { params: { name: "Ed25519" }, cose: ({ x }) => [1, -8, 6, x] },
  RS256: {
    params: {
      name: "RSASSA-PKCS1-v1_5",
      hash: "SHA-256",
      modulusLength: 2048,
      publicExponent: Uint8Array.of(1, 0, 1),
    },
    cose: ({ n, e }) => [3, -257, n, e],
  },
};

const COSE_LABELS = [1, 3, -1, -2, -3];
const FLAGS = { present: 0x01, hasKey: 0x40 };
const SITE = "https://wordhand.test";

export async function newAuthenticator(algorithm = "ES256") {
  const { params, cose, encode = (signature) => signature } = ALGORITHMS[algorithm];
  const keys = await crypto.subtle.generateKey(params, true, ["sign", "verify"]);
  const coseKey = new Map(
    cose(await crypto.subtle.exportKey("jwk", keys.publicKey)).map((value, index) => [
      COSE_LABELS[index],
      typeof value === "string" ? isoBase64URL.toBuffer(value) : value,
    ]),
  );
  const id = crypto.getRandomValues(new Uint8Array(16));
  const credential = { id: text(id), rawId: text(id), type: "public-key" };
  let userHandle;

  const clientData = (type, { challenge }, origin) =>
    fromUTF8String(JSON.stringify({ type, challenge, origin }));
  // The counter stays at zero, as a synced passkey's does, so only the challenge stops a replay.
  const header = async (rpId, flags) =>
    concat([await sha256(fromUTF8String(rpId)), Uint8Array.of(flags, 0, 0, 0, 0)]);

  return {
    id: credential.id,

    async create(options, origin = SITE) {
      userHandle = options.user.id;
      const authData = concat([
        await header(options.rp.id, FLAGS.present | FLAGS.hasKey),
        ...[new Uint8Array(16), Uint8Array.of(0, id.length), id, isoCBOR.encode(coseKey)],
      ]);
      const attestation = new Map([
        ["fmt", "none"],
        ["attStmt", new Map()],
        ["authData", authData],
      ]);
      const response = {
        clientDataJSON: text(clientData("webauthn.create", options, origin)),
        attestationObject: text(isoCBOR.encode(attestation)),
      };
      return { ...credential, response };
    },

    async get(options, origin = SITE) {
      const client = clientData("webauthn.get", options, origin);
      const authData = await header(options.rpId, FLAGS.present);
      const signed = concat([authData, await sha256(client)]);
      const response = {
        clientDataJSON: text(client),
        authenticatorData: text(authData),
        signature: text(
          encode(new Uint8Array(await crypto.subtle.sign(params, keys.privateKey, signed))),
        ),
        userHandle,
      };
      return { ...credential, response };
    },
  };
}
