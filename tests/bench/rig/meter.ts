/** In workerd: counts what Cloudflare bills, by wrapping the runtime's own prototypes. */
let counts;
let cursors = [];
let unwrap = [];

function wrap(instance, method, note) {
  const prototype = Object.getPrototypeOf(instance);
  const real = prototype[method];
  prototype[method] = function (...args) {
    const result = real.apply(this, args);
    note(result);
    return result;
  };
  return () => {
    prototype[method] = real;
  };
}

/** A cursor's counts are final only once it has been read, so they are added up afterwards. */
export function settle() {
  for (const cursor of cursors) {
    counts.rowsRead += cursor.rowsRead;
    counts.rowsWritten += cursor.rowsWritten;
  }
  cursors = [];
}

export function startMeter(env, storage) {
  counts = { objectCalls: 0, kvReads: 0, rowsRead: 0, rowsWritten: 0 };
  unwrap = [
    // The Worker takes a new stub for each call.
    wrap(env.SHARDS, "getByName", () => counts.objectCalls++),
    wrap(env.KV, "get", () => counts.kvReads++),
    wrap(storage, "setAlarm", () => counts.rowsWritten++),
    wrap(storage.sql, "exec", (cursor) => cursors.push(cursor)),
  ];
}

export function stopMeter() {
  settle();
  for (const restore of unwrap) restore();
  return counts;
}
