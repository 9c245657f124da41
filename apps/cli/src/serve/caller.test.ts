import { expect, test } from "vitest";
import { callerOf } from "./caller.ts";
import { readSettings } from "./settings.ts";

const { proxies } = readSettings({ WORDHAND_TRUST_PROXY: "loopback, 10.0.0.0/8" });
const host = "games.example";

test.each([
  ["192.0.2.1", "203.0.113.7", "192.0.2.1"],
  ["::ffff:192.0.2.1", undefined, "192.0.2.1"],
  ["::ffff:127.0.0.1", "203.0.113.7", "203.0.113.7"],
  ["::1", "198.51.100.1, 203.0.113.7", "203.0.113.7"],
  ["127.0.0.1", "198.51.100.1, 203.0.113.7:5120, 10.1.2.3", "203.0.113.7"],
  ["127.0.0.1", "[2001:db8::7]:5120", "2001:db8::7"],
  ["127.0.0.1", "198.51.100.1, unknown", "127.0.0.1"],
  ["127.0.0.1", undefined, "127.0.0.1"],
])("from %s, forwarded for %s, the client is %s", (peer, chain, address) => {
  expect(callerOf(peer, { host, "x-forwarded-for": chain }, proxies).address).toBe(address);
});

test("only a named proxy can say where a request was sent", () => {
  const headers = { host: "box:8787", "x-forwarded-host": host, "x-forwarded-proto": "https,http" };
  const direct = { protocol: "http", host: "box:8787" };
  expect(callerOf("10.0.0.1", headers, proxies)).toMatchObject({ protocol: "https", host });
  expect(callerOf("192.0.2.1", headers, proxies)).toMatchObject(direct);
  expect(callerOf("127.0.0.1", headers, readSettings({}).proxies)).toMatchObject(direct);
});

test.each([undefined, "", "box/path?", "me@box", "box:99999"])("%j is not a host", (host) => {
  expect(callerOf("192.0.2.1", { host })).toBeNull();
});
