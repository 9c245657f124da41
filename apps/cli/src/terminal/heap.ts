import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/**
 * V8 sizes its heap by the machine, and on a large one lets hundreds of megabytes of garbage stand.
 * This has a long-running command collect it sooner. The heap is already made, so the flags limit
 * how it grows.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=20");
}

/** Gives back what start-up has left, which is a tenth of a server's memory and would otherwise stay. */
export function shrinkHeap(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")({ type: "major", execution: "sync", flavor: "last-resort" });
}
