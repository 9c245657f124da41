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
function written(filter: BloomFilter, words: readonly string[]): Uint8Array<ArrayBuffer> {
  for (const word of words) filter.add(word);
  const all = new Uint32Array(HEADER_WORDS + filter.buckets.length);
  all.set([FORMAT, filter.k]);
  all.set(filter.buckets, HEADER_WORDS);
  return new Uint8Array(all.buffer);
}

function opened(bytes: ArrayBuffer): BloomFilter {
  const words = new Uint32Array(bytes);
  const [format, hashes = 0] = words;
  if (format !== FORMAT) throw new RangeError(`Unknown Bloom filter format ${format}`);
  return new BloomFilter(words.subarray(HEADER_WORDS), hashes);
}

export function buildFilter(words: readonly string[]): Uint8Array<ArrayBuffer> {
  return written(BloomFilter.withTargetError(words.length, FALSE_POSITIVE_RATE), words);
}

export function extendFilter(
  bytes: ArrayBuffer,
  words: readonly string[],
): Uint8Array<ArrayBuffer> {
  return written(opened(bytes), words);
}

/** Throws if the bytes are not a filter in a known format. */
export function readFilter(bytes: ArrayBuffer): WordFilter {
  const filter = opened(bytes);
  return { has: (word) => filter.test(word) };
}
