import wrangler from "@wordhand/worker/wrangler.json" with { type: "json" };
import miniflare from "miniflare/package.json" with { type: "json" };
import { expect, test } from "vitest";
import manifest from "../../../../package.json" with { type: "json" };
import { readSettings } from "./settings.ts";

test("with no settings, the server is on loopback, limited and closed to operators", () => {
  const { host, port, data, variables } = readSettings({ WORDHAND_OPERATOR_TOKEN: " " });
  expect([host, port]).toEqual(["127.0.0.1", 8787]);
  expect(data).toMatch(/\.data$/);
  expect(variables).toEqual({ WORDHAND_RATE_LIMITS: "on", WORDHAND_SPELLING: "british" });
});

test.each([
  ["PORT", "65536"],
  ["WORDHAND_RATE_LIMITS", "0"],
  ["WORDHAND_SPELLING", "american"],
  ["WORDHAND_TRUST_PROXY", "true"],
  ["WORDHAND_TRUST_PROXY", "1"],
  ["WORDHAND_TRUST_PROXY", "10.0.0.0/33"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must .*"${value}"`));
});

test("wrangler.json declares nothing that a served game would lack", () => {
  const served = `name compatibility_date assets kv_namespaces durable_objects ratelimits vars triggers`;
  const forCloudflare = `$schema main send_metrics minify keep_names alias code_update_strategy rules migrations limits
    observability routes workers_dev preview_urls account_id`;
  const known = `${served} ${forCloudflare}`.split(/\s+/);
  expect(Object.keys(wrangler).filter((key) => !known.includes(key))).toEqual([]);
});

test("the package depends on the Miniflare that the tests run", () => {
  expect(manifest.dependencies).toEqual({ miniflare: miniflare.version });
});

test("a deploy to Cloudflare gives busy objects the new code at once", () => {
  expect(JSON.stringify(wrangler)).toContain('"code_update_strategy":{"mode":"immediate"}');
});
