/** Each folder here holds what one version stored, as `record.ts` left it. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { positionAfter } from "@wordhand/engine";
import { rules } from "@wordhand/engine/cardwords";
import { cardwordsOn, DEAL, MOVES } from "../support/cardwords.ts";
import { output, wordhand } from "../support/command.ts";
import { GAME } from "../support/games.ts";
import { enterRoom } from "../support/rooms.ts";
import { OPERATOR_TOKEN, startGame } from "../support/server.ts";
import { tableOn } from "../support/table.ts";

const scoreAfter = (moves) => positionAfter(rules, DEAL, moves).score;
const versions = readdirSync(import.meta.dirname).filter((name) => !name.endsWith(".ts"));

test("at least one version's data is kept", () => expect(versions).not.toEqual([]));

for (const version of versions) {
  test(`the server's data and the browser's storage from ${version} open whole`, async ({
    browser,
  }) => {
    const folder = join(import.meta.dirname, version);
    const data = mkdtempSync(join(tmpdir(), "wordhand-"));
    execFileSync("tar", ["-xzf", join(folder, "data.tar.gz"), "-C", data]);
    const kept = JSON.parse(readFileSync(join(folder, "server.json"), "utf8"));
    const server = await startGame({ time: kept.time, data });
    const read = (name) =>
      JSON.parse(readFileSync(join(folder, name), "utf8").replaceAll(kept.origin, server.url));
    try {
      const storageState = read("browser.json");
      // A cookie's expiry goes by the real clock.
      for (const cookie of storageState.cookies) cookie.expires = -1;
      const page = await browser.newPage({ baseURL: server.url, storageState });
      for (const [path, answer] of Object.entries(read("server.json").answers)) {
        expect(await (await page.request.get(`/api/v1${path}`)).json(), path).toMatchObject(answer);
      }
      const reports = await server.api("GET", "/operator/reports", { token: OPERATOR_TOKEN });
      expect(reports).toMatchObject(kept.reports);
      const verdict = await server.api("POST", "/verify", { json: read("replay.json") });
      expect(verdict).toMatchObject({ valid: true, score: 57, deal: "daily" });
      if (kept.room) {
        const { state, socket } = await enterRoom(server.url, kept.room.code, kept.room.host);
        expect(state.you.moves[0]).toEqual(kept.room.move);
        socket.close();
      }

      const table = tableOn(page);
      await table.open();
      await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
      expect(await table.words()).toEqual(["OBJECTIVE"]);
      await table.playWords(["FUR", "PIX"]);
      await table.button("Submit Round").click();
      await table.play(GAME[554].slice(3));
      await expect(table.badge).toHaveText("Verified");
      await page.getByRole("link", { name: "Move by move" }).click();
      const scores = table.scene("Your attempts").locator("li b");
      await expect(scores).toHaveText(["474", "57", "554", "554"]);

      const other = cardwordsOn(page);
      await other.open();
      await expect(other.scene("Set 3")).toBeVisible();
      await expect(other.figure("Total")).toHaveText(String(scoreAfter(MOVES.slice(0, 2))));

      await page.goto("/");
      await page.getByRole("link", { name: "Joker Run" }).click();
      await expect(
        table.scene(`Joker for hand ${kept.runHand ?? 1}`).getByRole("radio"),
      ).toHaveCount(3);

      const json = { code: kept.recoveryCode };
      const { player } = await server.api("POST", "/sessions/recovery", { json });
      expect(player).toEqual(kept.answers["/me"].player);
      await page.context().close();
    } finally {
      await server.stop();
      rmSync(data, { recursive: true });
    }
  });
}

for (const version of versions) {
  const file = join(import.meta.dirname, version, "game.backup");
  if (!existsSync(file)) continue;
  test(`a backup from ${version} is restored whole`, async () => {
    const read = (name) => readFileSync(join(import.meta.dirname, version, name), "utf8");
    const { time, origin } = JSON.parse(read("server.json"));
    const server = await startGame({ time });
    try {
      const env = { WORDHAND_OPERATOR_TOKEN: OPERATOR_TOKEN };
      await output([...wordhand(), "restore", server.url, file], { env });
      const { value: token } = JSON.parse(read("browser.json")).cookies.find(
        ({ name }) => name === "wordhand",
      );
      const { answers } = JSON.parse(read("server.json").replaceAll(origin, server.url));
      for (const [path, answer] of Object.entries(answers)) {
        expect(await server.api("GET", path, { token }), path).toMatchObject(answer);
      }
    } finally {
      await server.stop();
    }
  });
}
