import { expect, test } from "vitest";
import { headerRules, workerFirst } from "./asset-rules.ts";

test.each([
  ["/", true],
  ["/api/v1/health", true],
  ["/api", false],
  ["/api/v1/openapi.json", false],
  ["/api/v1/openapi-json", true],
  ["/play", false],
])("whether the Worker is asked first for %s is %s", (path, expected) => {
  expect(workerFirst(["/", "/api/*", "!/api/*.json"])(path)).toBe(expected);
});

test("header rules add up, and a later one can take a header away", () => {
  const lines = ["# Note", "/*", "  A: 1", "  B: x:y", "", "/open/*", "  A: 2", "  ! B"];
  const headersFor = headerRules(lines.join("\r\n"));
  expect(Object.fromEntries(headersFor("/"))).toEqual({ a: "1", b: "x:y" });
  expect(Object.fromEntries(headersFor("/open/file"))).toEqual({ a: "1, 2" });
});

test.each(["/:name", "https://games.example/*"])(
  "a rule for %s is refused, not skipped",
  (rule) => {
    expect(() => headerRules(`${rule}\n  A: 1`)).toThrow(rule);
  },
);
