import * as v from "valibot";
import { storedSignal } from "./stored-signal.ts";

const LEASE_MS = 15_000;
/** Long enough for a write in one tab to show in another. */
const SETTLE_MS = 100;

const lease = storedSignal(
  "lease",
  v.nullable(v.object({ holder: v.number(), at: v.number() })),
  null,
);

/** A lock made of storage: claim it when it is free, wait, and see whose claim stayed. */
async function withLease<T>(work: () => Promise<T>): Promise<T> {
  const holder = Math.random();
  do {
    lease.update((held) =>
      held && Math.abs(Date.now() - held.at) < LEASE_MS ? held : { holder, at: Date.now() },
    );
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  } while (lease.latest()?.holder !== holder);
  try {
    return await work();
  } finally {
    lease.update(() => null);
  }
}

/** Runs `work` in one tab at a time. Web Locks are missing on plain HTTP and with storage blocked. */
export async function inOneTab<T>(work: () => Promise<T>): Promise<T> {
  const usable = await navigator.locks?.query().then(Boolean, () => false);
  return usable ? navigator.locks.request("wordhand", work) : withLease(work);
}
