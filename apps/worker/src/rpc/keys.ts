import { randomText } from "../platform/random.ts";

/**
 * Player ids, share ids and tokens are keys: a format version, the shard's number in three base-36
 * digits, and random characters. So a key leads to its shard without a look-up.
 */
const KEY = /^1([0-9a-z]{3})[0-9A-Za-z]{12,64}$/;
const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** 71 and 190 random bits. */
export const RANDOM_LENGTH = { id: 12, secret: 32 };

export function randomPart(kind: keyof typeof RANDOM_LENGTH): string {
  return randomText(ALPHABET, RANDOM_LENGTH[kind]);
}

function prefix(shard: number): string {
  return `1${shard.toString(36).padStart(3, "0")}`;
}

export function newKey(shard: number, kind: keyof typeof RANDOM_LENGTH): string {
  return prefix(shard) + randomPart(kind);
}

/** An id that is the same whenever it is made from the same secret. */
export async function repeatableId(shard: number, secret: string): Promise<string> {
  const bytes = new Uint8Array(await hashOf(secret), 0, RANDOM_LENGTH.id);
  return prefix(shard) + Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** The shard that a key claims to be from, which may not exist. */
export function claimedShard(key: string): number | undefined {
  const digits = KEY.exec(key)?.[1];
  return digits === undefined ? undefined : Number.parseInt(digits, 36);
}

/** Secrets are stored as this, so that a copy of the data signs nobody in. */
export function hashOf(secret: string): Promise<ArrayBuffer> {
  return crypto.subtle.digest("SHA-256", new TextEncoder().encode(secret));
}
