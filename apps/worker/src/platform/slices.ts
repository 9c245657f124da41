/** Runs a long search to its end, letting an object's other requests in at each of its pauses. */
export async function inSlices<T>(search: Generator<unknown, T, void>): Promise<T> {
  for (;;) {
    const next = search.next();
    if (next.done) return next.value;
    await scheduler.wait(0);
  }
}
