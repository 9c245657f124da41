/** In workerd: counts what Cloudflare bills, by wrapping the runtime's own prototypes. */
let counts;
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

/** A cursor's counts are final once its caller is done, and only its own object may read them. */
function countRows(cursor) {
  queueMicrotask(() => {
    counts.rowsRead += cursor.rowsRead;
    counts.rowsWritten += cursor.rowsWritten;
  });
}

export function startMeter(env, storage) {
  counts = { objectCalls: 0, kvReads: 0, rowsRead: 0, rowsWritten: 0 };
  unwrap = [
    // The Worker takes a new stub for each call.
    wrap(env.SHARDS, "getByName", () => counts.objectCalls++),
    wrap(env.KV, "get", () => counts.kvReads++),
    wrap(storage, "setAlarm", () => counts.rowsWritten++),
    wrap(storage.kv, "put", () => counts.rowsWritten++),
    wrap(storage.sql, "exec", countRows),
  ];
}

export function stopMeter() {
  for (const restore of unwrap) restore();
  return counts;
}
