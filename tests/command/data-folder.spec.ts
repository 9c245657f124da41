import { mkdirSync, rmSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { output, serve } from "../support/command.ts";
import { get, playToday } from "../support/guest.ts";
import { solvedData } from "../support/solved-data.ts";

test("a copy of the data folder, served from elsewhere, has the deal, players, games and links as they were", async () => {
  const data = await solvedData();
  const [archive, restored] = ["backup.tar.gz", "restored"].map((name) =>
    test.info().outputPath(name),
  );
  let server = await serve({ WORDHAND_DATA: data });
  try {
    const { daily, path, player, headers, moves, score, page } = await playToday(server.url);
    await server.stop();

    // The commands of docs/hosting.md.
    await output(["tar", "-czf", archive, "-C", data, "."]);
    rmSync(data, { recursive: true });
    mkdirSync(restored);
    await output(["tar", "-xzf", archive, "-C", restored]);

    server = await serve({ WORDHAND_DATA: restored });
    const day = server.url + path;
    expect(await get(day)).toEqual(daily);
    expect((await get(`${day}/attempts`, headers)).attempts).toMatchObject([{ moves }]);
    expect((await get(`${day}/leaderboard`)).entries).toMatchObject([{ rank: 1, player, score }]);
    expect(await (await fetch(server.url + page)).text()).toContain(player.name);
    expect((await playToday(server.url)).score).toBe(score);
  } finally {
    await server.stop();
  }
});
