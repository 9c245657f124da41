import { once } from "node:events";

const EVERY_MS = 250;

/** Runs `work`, and gives its result with the most megabytes that the Worker's heap was seen at. */
export async function withPeakHeap({ runtime }, work) {
  const socket = new WebSocket(new URL("/core:user:wordhand", await runtime.getInspectorURL()));
  await once(socket, "open");
  const sizes = [];
  socket.onmessage = ({ data }) => {
    const { usedSize, backingStorageSize = 0 } = JSON.parse(data).result ?? {};
    if (usedSize) sizes.push(usedSize + backingStorageSize);
  };
  let id = 0;
  const ask = () => socket.send(JSON.stringify({ id: ++id, method: "Runtime.getHeapUsage" }));
  const timer = setInterval(ask, EVERY_MS);
  try {
    return { ...(await work()), heapMb: sizes.length > 0 ? Math.max(...sizes) / 1e6 : Number.NaN };
  } finally {
    clearInterval(timer);
    socket.close();
  }
}
