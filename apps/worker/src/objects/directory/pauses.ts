/** Longer than a shard waits. It only keeps a pause that failed from being remembered for ever. */
const FORGOTTEN_MS = 10_000;

/** The shards that have paused for each snapshot, and the way to let each of them go. */
export class Pauses {
  readonly #waiting = new Map<string, Map<number, (allPaused: boolean) => void>>();

  /** Whether all of `count` shards came to be paused at once. */
  wait(snapshot: string, shard: number, count: number): Promise<boolean> {
    const paused = this.#waiting.get(snapshot) ?? new Map();
    this.#waiting.set(snapshot, paused);
    const release = (allPaused: boolean): void => {
      this.#waiting.delete(snapshot);
      for (const answer of paused.values()) answer(allPaused);
    };
    const timer = setTimeout(() => release(false), FORGOTTEN_MS);
    return new Promise<boolean>((answer) => {
      if (paused.set(shard, answer).size === count) release(true);
    }).finally(() => clearTimeout(timer));
  }
}
