/**
 * Recovery codes and device codes are keys for people to copy out: a format version, the shard's
 * number and random characters, in Crockford's base 32, which has no letters that pass for each other.
 */
import { randomText } from "../../platform/random.ts";

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SHARD_PLACES = [1024, 32, 1];

/** 100 random bits, and 60 for a code that lasts only minutes. */
const RANDOM_LENGTH = { recovery: 20, device: 12 };

export type CodeKind = keyof typeof RANDOM_LENGTH;

interface Read {
  /** As it is hashed. */
  code: string;
  shard: number;
}

export function newTypedCode(kind: CodeKind, shard: number): string {
  const digits = SHARD_PLACES.map((place) => ALPHABET.charAt(Math.floor(shard / place) % 32));
  return `1${digits.join("")}${randomText(ALPHABET, RANDOM_LENGTH[kind])}`;
}

/** Forgives case, spaces, dashes of any kind, and O, I or L for a digit. */
export function readTypedCode(kind: CodeKind, typed: string): Read | undefined {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  if (!new RegExp(`^1[${ALPHABET}]{${3 + RANDOM_LENGTH[kind]}}$`).test(code)) return undefined;
  const shard = [...code.slice(1, 4)].reduce((sum, digit) => 32 * sum + ALPHABET.indexOf(digit), 0);
  return { code, shard };
}

/** As it is shown: `1001-7GQ2-…`. */
export function written(code: string): string {
  return code.replace(/.{4}(?!$)/g, "$&-");
}
