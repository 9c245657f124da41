import { expect, test } from "vitest";
import { callerOf } from "./caller.ts";
import { faultIn } from "./proxy-faults.ts";
import { readSettings } from "./settings.ts";

const host = "games.example";
const FORWARDED = {
  host: "127.0.0.1:8787",
  "x-forwarded-host": host,
  "x-forwarded-proto": "https,http",
  "x-forwarded-for": "203.0.113.7",
};

function from(remoteAddress, headers, env = { WORDHAND_TRUST_PROXY: "loopback, 10.0.0.0/8" }) {
  return callerOf({ socket: { remoteAddress }, headers }, readSettings(env).proxies);
}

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
  expect(from(peer, { host, "x-forwarded-for": chain }).address).toBe(address);
});

test.each([
  [{}, "127.0.0.1", true],
  [{ HOST: "localhost" }, "127.0.0.1", true],
  [{ HOST: "::1" }, "::1", true],
  [{ WORDHAND_TRUST_PROXY: "none" }, "127.0.0.1", false],
  [{ HOST: "0.0.0.0" }, "127.0.0.1", false],
  [{ HOST: "box.example" }, "127.0.0.1", false],
  [{ HOST: "0.0.0.0", WORDHAND_TRUST_PROXY: "10.0.0.0/8" }, "10.0.0.1", true],
  [{ HOST: "0.0.0.0", WORDHAND_TRUST_PROXY: "10.0.0.0/8" }, "192.0.2.1", false],
])("with %j, whether %s is believed is %s", (env, peer, isBelieved) => {
  expect(from(peer, FORWARDED, env)).toMatchObject(
    isBelieved
      ? { protocol: "https", host, address: "203.0.113.7" }
      : { protocol: "http", host: FORWARDED.host, address: peer },
  );
});

test.each([undefined, "", "box/path?", "me@box", "box:99999"])("%j is not a host", (host) => {
  expect(from("192.0.2.1", { host })).toBeNull();
});

const origin = `https://${host}`;

test.each([
  ["a browser with no proxy", "192.0.2.1", { host, origin: `http://${host}` }, undefined],
  ["a well-set proxy", "::1", { ...FORWARDED, origin }, undefined],
  ["a lie through a well-set proxy", "::1", { ...FORWARDED, origin: "https://other.example" }],
  ["another site's request", "::1", { host, origin, "sec-fetch-site": "cross-site" }, undefined],
  ["proxy_pass alone", "::1", { host: FORWARDED.host, origin }, "as http://127.0.0.1:8787"],
  ["a proxy that passes only Host", "::1", { host, origin }, `as http://${host}`],
  ["a proxy that names no caller", "::1", { host, "x-forwarded-proto": "https" }, "one rate limit"],
  ["a proxy that is not trusted", "192.0.2.1", FORWARDED, "WORDHAND_TRUST_PROXY"],
])("%s is a fault only if the operator can mend it", (_, peer, headers, fault) => {
  expect(faultIn(headers, from(peer, headers))).toEqual(fault && expect.stringContaining(fault));
});
