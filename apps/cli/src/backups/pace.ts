import { setTimeout as sleep } from "node:timers/promises";

/**
 * An object that has been woken holds memory and files on a self-hosted server for ten seconds or
 * more. Waking thousands of mini-leagues as fast as it could answer would double its size.
 */
const OBJECTS = { atOnce: 500, aSecond: 100 };

/** Gives a function to call after waking some objects, which waits until more may be woken. */
export function createPace(): (objects: number) => Promise<void> {
  let restedAt = 0;
  return async (objects) => {
    restedAt = Math.max(restedAt, Date.now()) + (1000 * objects) / OBJECTS.aSecond;
    const wait = restedAt - Date.now() - (1000 * OBJECTS.atOnce) / OBJECTS.aSecond;
    if (wait > 0) await sleep(wait);
  };
}
