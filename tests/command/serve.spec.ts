import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { lexicon } from "@wordhand/dictionary/bundled";
import { waysToFinish } from "@wordhand/engine/decks";
import { serve } from "../support/command.ts";
import { thrice } from "../support/games.ts";

const get = async (url, headers) => (await fetch(url, { headers })).json();

test("the deal, a guest and their attempt outlive a restart", async () => {
  const settings = { WORDHAND_DATA: test.info().outputPath("data") };
  let server = await serve(settings);
  try {
    expect(await (await fetch(server.url)).text()).toContain("<title>Wordhand</title>");
    const daily = await get(`${server.url}/api/v1/daily/decks`);
    const path = `/api/v1/daily/decks/${daily.day}`;
    const guest = await (await fetch(`${server.url}/api/v1/players`, { method: "POST" })).json();
    const headers = { Authorization: `Bearer ${guest.token}` };
    const moves = thrice(
      waysToFinish(daily.deal.deck, [], lexicon("en-GB-1")).next().value.join(" "),
    );
    const put = { method: "PUT", headers, body: JSON.stringify({ moves }) };
    const { score } = await (
      await fetch(`${server.url}${path}/attempts/${crypto.randomUUID()}`, put)
    ).json();
    await server.stop();

    server = await serve(settings);
    expect(await get(server.url + path)).toEqual(daily);
    expect((await get(`${server.url}${path}/attempts`, headers)).attempts).toMatchObject([
      { moves },
    ]);
    expect((await get(`${server.url}${path}/leaderboard`)).entries).toEqual([
      { rank: 1, player: guest.player, score },
    ]);
  } finally {
    await server.stop();
  }
});

test("a served game has no local tooling routes, and keeps its port from a second", async () => {
  const server = await serve({ WORDHAND_DATA: test.info().outputPath("data") });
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
  expect(await (await serve({ WORDHAND_DATA: file })).ended).toEqual({
    status: 1,
    errors: expect.stringMatching(/^wordhand: Cannot write to [^\n]*\n$/),
  });
});
