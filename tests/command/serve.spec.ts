import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { serve } from "../support/command.ts";
import { get } from "../support/guest.ts";
import { solvedData } from "../support/solved-data.ts";

test("a served game has no local tooling routes, and keeps its port and folder", async () => {
  const WORDHAND_DATA = await solvedData();
  const server = await serve({ WORDHAND_DATA });
  try {
    for (const path of ["scheduled", "explorer", "platform-proxy"]) {
      expect((await fetch(`${server.url}/cdn-cgi/local/${path}`)).status).toBe(404);
    }
    const PORT = new URL(server.url).port;
    const second = await serve({ PORT, WORDHAND_DATA: test.info().outputPath("other") });
    expect(await second.ended).toEqual({
      status: 1,
      errors: expect.stringContaining(`Port ${PORT} is already in use`),
    });
    expect(await (await serve({ WORDHAND_DATA })).ended).toEqual({
      status: 1,
      errors: expect.stringMatching(/^wordhand: Another Wordhand server is using [^\n]*\n$/),
    });
    expect(await get(`${server.url}/api/v1/health`)).toMatchObject({ status: "ok" });
  } finally {
    await server.stop();
  }
});

test("a bad port or data folder gets a plain message", async () => {
  mkdirSync(test.info().outputDir, { recursive: true });
  const file = test.info().outputPath("file");
  writeFileSync(file, "");
  expect(await (await serve({ PORT: "eighty" })).ended).toEqual({
    status: 2,
    errors: expect.stringMatching(/^wordhand: PORT must be a number/),
  });
  // Even root cannot make a folder under /proc.
  for (const WORDHAND_DATA of [file, "/proc/wordhand/data"]) {
    expect(await (await serve({ WORDHAND_DATA })).ended).toEqual({
      status: 1,
      errors: expect.stringMatching(/^wordhand: Cannot write to [^\n]*\n$/),
    });
  }
});
