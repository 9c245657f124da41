import { expect, test, vi } from "vitest";
import { app } from "../src/api/app.ts";
import { api, TODAY } from "./world.ts";

test("health gives the version and the server's day, and every answer the time", async () => {
  const { body, headers } = await api("GET", "/health");
  expect(body).toEqual({
    status: "ok",
    version: expect.stringMatching(/^\d+\.\d+/),
    day: TODAY,
    spelling: "british",
  });
  expect(headers.get("Server-Time")).toBe(String(Date.now()));
});

test("the OpenAPI document describes every route", async () => {
  const { body } = await api("GET", "/openapi.json");
  const described = Object.entries(body.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const served = app.routes
    .filter(({ path }) => path.startsWith("/api/") && !path.endsWith("*"))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`);
  expect(described.sort()).toEqual([...new Set(served)].sort());
  expect(body.paths["/api/v1/verify"].post.requestBody.content["application/json"]).toEqual({
    schema: { $ref: "#/components/schemas/Replay" },
  });
});

test.each([
  ["GET", "/nothing", 404, "not-found"],
  ["DELETE", "/health", 404, "not-found"],
  ["GET", "/daily/chess", 400, "unsupported"],
  ["GET", "/daily/constructor", 400, "unsupported"],
  ["GET", "/daily/decks/2026-02-30", 400, "malformed"],
  ["GET", "/daily/decks/%E0%A4%A", 400, "malformed"],
  ["PUT", `/daily/decks/${TODAY}/attempts/first`, 400, "malformed"],
  ["GET", `/daily/decks/${TODAY}/attempts`, 401, "unauthenticated"],
  ["POST", "/verify", 400, "malformed"],
])("%s %s is a %i problem, %s", async (method, path, status, code) => {
  const answer = await api(method, path);
  expect(answer.status).toBe(status);
  expect(answer.headers.get("Content-Type")).toBe("application/problem+json");
  expect(answer.body).toEqual({
    title: expect.any(String),
    status,
    code,
    detail: expect.any(String),
  });
});

test.each([
  [16 * 1024, "malformed"],
  [16 * 1024 + 1, "too-large"],
])("a body of %i bytes is %s, whether or not it gives its length", async (size, code) => {
  const body = "{}".padEnd(size);
  const headers = { "Content-Length": String(size) };
  expect((await api("POST", "/verify", { body, headers })).body.code).toBe(code);
  expect((await api("POST", "/verify", { body: new Blob([body]).stream() })).body.code).toBe(code);
});

test.each([
  [{ "Sec-Fetch-Site": "cross-site" }, 403],
  [{ "Sec-Fetch-Site": "same-site" }, 403],
  [{ Origin: "https://other.test" }, 403],
  [{ Origin: "null" }, 403],
  [{ Origin: "https://wordhand.test" }, 201],
  [{ "Sec-Fetch-Site": "same-origin" }, 201],
])("signing up with %j is %i", async (headers, status) => {
  expect((await api("POST", "/players", { headers })).status).toBe(status);
});

test.each([{ "Content-Length": "900" }, {}])(
  "an upload abandoned after %j is not logged",
  async (headers) => {
    const log = vi.spyOn(console, "error");
    const body = new ReadableStream({
      pull: (stream) => stream.error(new Error("Connection lost")),
    });
    expect((await api("POST", "/verify", { headers, body })).body).toMatchObject({
      code: "malformed",
    });
    expect(log).not.toHaveBeenCalled();
  },
);
