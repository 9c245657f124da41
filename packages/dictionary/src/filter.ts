/// <reference path="./bloomfilter.d.ts" />
import { BloomFilter } from "bloomfilter";

const FORMAT = 1;
const FALSE_POSITIVE_RATE = 0.001;
const HEADER_WORDS = 2;

/** Never misses a word, and lets through about one non-word in a thousand. */
export interface WordFilter {
  has(word: string): boolean;
}

/** A Bloom filter as little-endian 32-bit words: the format, the number of hashes, the bits. */
export function buildFilter(words: readonly string[]): Uint8Array {
  const filter = BloomFilter.withTargetError(words.length, FALSE_POSITIVE_RATE);
  for (const word of words) filter.add(word);
  return new Uint8Array(Uint32Array.from([FORMAT, filter.k, ...filter.buckets]).buffer);
}

/** Throws if the bytes are not a filter in a known format. */
export function readFilter(bytes: ArrayBuffer): WordFilter {
  const words = new Uint32Array(bytes);
  const [format, hashes = 0] = words;
  if (format !== FORMAT) throw new RangeError(`Unknown Bloom filter format ${format}`);
  const filter = new BloomFilter(words.subarray(HEADER_WORDS), hashes);
  return { has: (word) => filter.test(word) };
}
