/** The package ships no types; this is the part that we use. */
declare module "bloomfilter" {
  export class BloomFilter {
    constructor(buckets: ArrayLike<number>, hashes: number);
    static withTargetError(size: number, error: number): BloomFilter;
    readonly k: number;
    readonly buckets: Uint32Array;
    add(value: string): void;
    test(value: string): boolean;
  }
}
