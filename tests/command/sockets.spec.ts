import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { readSettings, startServer } from "@wordhand/cli/server";
import wrangler from "../../apps/worker/wrangler.json" with { type: "json" };
import { exchange, head, statusesIn } from "../support/raw-http.ts";

test("a WebSocket reaches the Worker as its caller's, can be refused, and ends with the server", async () => {
  const root = test.info().outputPath("bundle");
  cpSync(new URL("../support/socket-entry.js", import.meta.url), join(root, "entry.js"));
  const WORDHAND_DATA = test.info().outputPath("data");
  const settings = readSettings({ PORT: "0", WORDHAND_DATA, WORDHAND_TRUST_PROXY: "loopback" });
  const config = { ...wrangler, durable_objects: { bindings: [] } };
  const server = await startServer(settings, { root, main: "entry.js", config });
  let closed;
  try {
    const headers = {
      "X-Forwarded-For": "203.0.113.7",
      "X-Forwarded-Host": "wordhand.test",
      "X-Forwarded-Proto": "https",
      "CF-Connecting-IP": "198.51.100.2",
    };
    const socket = new WebSocket(`${server.url}/api/room?seat=1`, { headers });
    closed = once(socket, "close");
    await Promise.race([once(socket, "open"), closed]);
    for (const data of ["hello", "x".repeat(100_000)]) {
      socket.send(data);
      const [echo] = await Promise.race([once(socket, "message"), closed]);
      const url = "https://wordhand.test/api/room?seat=1";
      expect(JSON.parse(echo.data)).toEqual({ data, url, address: "203.0.113.7" });
    }

    const upgrade = head("GET /api/refused", "Connection: Upgrade", "Upgrade: websocket");
    expect(statusesIn(await exchange(server.url, upgrade))).toEqual([403]);
  } finally {
    await server.stop();
  }
  await closed;
});
