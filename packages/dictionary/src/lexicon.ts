const ZERO = "0".charCodeAt(0);
const A = "A".charCodeAt(0);
const LONGEST = 9;
/** Words are found through an index of their first letters, five bits to a letter. */
const INDEXED_LETTERS = 3;

/**
 * Front-codes words of A–Z: in sorted order, each is a digit (how many letters it shares with the
 * word before) and then the rest. CAT CATS COT is `0CAT3S1OT`.
 */
export function packWords(words: Iterable<string>): string {
  return [...packedEntries(words).values()].join("");
}

/** Each word's part of the packed list, in order. */
export function packedEntries(words: Iterable<string>): Map<string, string> {
  const entries = new Map<string, string>();
  let previous = "";
  for (const word of [...new Set(words)].sort()) {
    if (!/^[A-Z]+$/.test(word) || word.length > LONGEST) {
      throw new RangeError(`"${word}" is not 1 to ${LONGEST} letters of A–Z`);
    }
    let shared = 0;
    while (word[shared] === previous[shared]) shared++;
    entries.set(word, shared + word.slice(shared));
    previous = word;
  }
  return entries;
}

/**
 * An exact set of upper-case words, searched in its packed form. Unpacking 144,000 words into a
 * `Set` would block a slow phone for most of a second.
 */
export class Lexicon {
  readonly #packed: string;
  readonly #bytes: Uint8Array;
  /** For each initial met so far, where each run of words with the same first letters begins. */
  readonly #runs = new Map<string, number[]>();
  /** For each prefix of those initials, one past the offset of its run; 0 if it has none. */
  readonly #index = new Int32Array(32 ** INDEXED_LETTERS);

  constructor(packed: string) {
    this.#packed = packed;
    // A closing "0" ends every scan, so none has to look for the end.
    this.#bytes = new TextEncoder().encode(`${packed}0`);
  }

  has(word: string): boolean {
    if (prefixKey(word) <= 0) return false;
    this.#runsOf(word.charAt(0));
    let at = (this.#index[prefixKey(word)] ?? 0) - 1;
    if (at < 0) return false;

    // How much of `word` the entry before matched. An entry that shares more with that one has
    // the same mismatch; one that shares less is already past `word`.
    let matched = this.#code(at) - ZERO;
    let shared = matched;
    do {
      at++;
      if (shared === matched) {
        for (; this.#code(at) >= A && this.#code(at) === word.charCodeAt(matched); at++) matched++;
        if (matched === word.length) return this.#code(at) < A;
      }
      while (this.#code(at) >= A) at++;
      shared = this.#code(at) - ZERO;
    } while (shared >= Math.max(matched, INDEXED_LETTERS));
    return false;
  }

  /** Every word that the letters can spell, using each at most once, in alphabetical order. */
  within(letters: string): string[] {
    const spare = new Int32Array(26);
    for (const letter of letters) adjust(spare, letter.charCodeAt(0), 1);

    const found: string[] = [];
    const spelt: number[] = [];
    const initials = [...new Set(letters)].sort();
    for (let at of initials.flatMap((initial) => this.#runsOf(initial))) {
      do {
        const shared = this.#code(at++) - ZERO;
        if (shared <= spelt.length) {
          while (spelt.length > shared) adjust(spare, spelt.pop() ?? A, 1);
          for (; this.#code(at) >= A && spare[this.#code(at) - A]; at++) {
            adjust(spare, this.#code(at), -1);
            spelt.push(this.#code(at));
          }
          if (this.#code(at) < A) found.push(String.fromCharCode(...spelt));
        }
        while (this.#code(at) >= A) at++;
      } while (spelt.length >= INDEXED_LETTERS && this.#code(at) - ZERO >= INDEXED_LETTERS);
    }
    return found;
  }

  /** Indexes an initial's words when it is first needed, so that a first word waits for little. */
  #runsOf(initial: string): number[] {
    const known = this.#runs.get(initial);
    if (known) return known;
    const runs: number[] = [];
    const entries = /[0-2][A-Z]+/g;
    entries.lastIndex = Math.max(0, this.#packed.indexOf(`0${initial}`));
    let prefix = "";
    for (const entry of this.#packed.matchAll(entries)) {
      const shared = entry[0].charCodeAt(0) - ZERO;
      prefix = prefix.slice(0, shared) + entry[0].slice(1, 1 + INDEXED_LETTERS - shared);
      if (prefix[0] !== initial) break;
      this.#index[prefixKey(prefix)] = entry.index + 1;
      runs.push(entry.index);
    }
    this.#runs.set(initial, runs);
    return runs;
  }

  #code(at: number): number {
    return this.#bytes[at] ?? 0;
  }
}

function adjust(counts: Int32Array, code: number, by: number): void {
  counts[code - A] = (counts[code - A] ?? 0) + by;
}

/** The index slot for a word's first letters, or -1 if they are not A–Z. */
function prefixKey(word: string): number {
  let key = 0;
  for (let i = 0; i < Math.min(word.length, INDEXED_LETTERS); i++) {
    const letter = word.charCodeAt(i) - A;
    if (letter < 0 || letter >= 26) return -1;
    key = key * 32 + letter + 1;
  }
  return key;
}
