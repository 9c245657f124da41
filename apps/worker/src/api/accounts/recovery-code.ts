/**
 * A recovery code is a key for people to copy out: a format version, the shard's number and 100
 * random bits, in Crockford's base 32, which has no letters that pass for each other.
 */
import { randomText } from "../../platform/random.ts";

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE = new RegExp(`^1[${ALPHABET}]{23}$`);
const SHARD_PLACES = [1024, 32, 1];

/** As it is hashed. */
export function newRecoveryCode(shard: number): string {
  const digits = SHARD_PLACES.map((place) => ALPHABET.charAt(Math.floor(shard / place) % 32));
  return `1${digits.join("")}${randomText(ALPHABET, 20)}`;
}

/** As it is shown: `1001-7GQ2-…`. */
export function written(code: string): string {
  return code.replace(/.{4}(?!$)/g, "$&-");
}

/** Forgives case, spaces, dashes of any kind, and O, I or L for a digit. */
export function readRecoveryCode(typed: string): { code: string; shard: number } | undefined {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  if (!CODE.test(code)) return undefined;
  const shard = [...code.slice(1, 4)].reduce((sum, digit) => 32 * sum + ALPHABET.indexOf(digit), 0);
  return { code, shard };
}
