/**
 * `node tests/upgrades/record.ts NAME`: keeps what the built game stores in a new folder, which
 * every later version must then open. Run it when a stored format changes; never edit a folder.
 */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { addDays } from "@wordhand/engine";
import * as cardwords from "../support/cardwords.ts";
import { LAUNCH } from "../support/chromium.ts";
import { output, wordhand } from "../support/command.ts";
import { downloadedBy } from "../support/files.ts";
import { DEAL, GAME } from "../support/games.ts";
import { playAs } from "../support/people.ts";
import { enterRoom, makeRoom, moveIn } from "../support/rooms.ts";
import { RUN_DEAL, runOn, WON_RUN } from "../support/run.ts";
import { LAUNCH_DAY, OPERATOR_TOKEN, startGame } from "../support/server.ts";
import { tableOn } from "../support/table.ts";

const folder = join(import.meta.dirname, process.argv[2]);
mkdirSync(folder);
const keep = (name, value) =>
  writeFileSync(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);

const data = mkdtempSync(join(tmpdir(), "wordhand-"));
const server = await startGame({ data });
const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({ baseURL: server.url, serviceWorkers: "block" });
const table = tableOn(page);
const asPlayer = async (method, path, json) =>
  JSON.parse(
    (await (await page.request.fetch(`/api/v1${path}`, { method, data: json })).text()) || "null",
  );
const lastPartOf = (url) => url.split("/").at(-1);

const days = [3, 4, 5, 6, 7, 8].map((offset) => addDays(LAUNCH_DAY, offset));
const [first, today] = [days[0], days.at(-1)];
let [friend, league, share] = [];
for (const day of days) {
  await server.setClock(`${day}T12:00Z`);
  await server.deal(day, DEAL);
  await playAs(page, day, GAME[474]);
  if (day !== first) continue;
  friend = await server.playAsGuest(day, GAME[554]);
  const { token } = friend;
  league = await asPlayer("POST", "/leagues", { name: "Kept" });
  const friends = await asPlayer("GET", "/friends");
  await server.api("POST", `/league-invites/${lastPartOf(league.inviteUrl)}`, { token });
  await server.api("POST", `/friend-invites/${lastPartOf(friends.inviteUrl)}`, { token });
  share = lastPartOf((await server.api("POST", `${friend.attempt}/share`, { token })).url);
}
await server.deal(today, cardwords.DEAL, "cardwords");
await server.api("PUT", `/daily/decks/${today}/given-up/${crypto.randomUUID()}`, friend);
const moves = { ...friend, json: { moves: GAME[554] } };
await server.api("PUT", `/daily/decks/${today}/attempts/${crypto.randomUUID()}`, moves);
await asPlayer("PUT", `/daily/decks/${today}/reactions/${friend.player.id}`, { reaction: "clap" });
await server.deal(today, RUN_DEAL, "run");
await asPlayer("PUT", `/daily/run/${today}/attempts/${crypto.randomUUID()}`, { moves: WON_RUN });
await asPlayer("PUT", "/me/saved-words/QI");
await server.runJobs();
await expect.poll(async () => (await asPlayer("GET", "/me")).standing.division).not.toBe(null);
await asPlayer("PATCH", "/me", { name: "Ада" });
const { recoveryCode } = await asPlayer("POST", "/me/recovery-code");
await asPlayer("POST", "/me/recovery-code/saved", { code: recoveryCode });
await server.api("POST", "/reports", { json: { kind: "feedback", text: "Kept" } });

await page.goto("/you");
await page.getByLabel("Light").check();
await table.open();
await table.play(GAME[57]);
await page.getByRole("link", { name: "Move by move" }).click();
const replay = await downloadedBy(table.button("Download the replay"));
await expect
  .poll(() => page.evaluate(() => localStorage["wordhand.1.events.0"]))
  .toContain("ranked");

// The boards then hold everything.
await server.setClock(`${today}T12:30Z`);
const answers = {};
for (const path of [
  "/me",
  "/me/export",
  "/me/stats/decks",
  "/me/stats/run",
  "/me/word-book",
  "/friends",
  `/daily/decks/${today}/groups`,
  `/daily/decks/${today}/first-tries`,
  `/daily/run/${today}/leaderboard`,
  `/leagues/${league.id}/weeks/${first}`,
  `/shares/${share}`,
  `/daily/decks/${today}`,
  `/daily/decks/${first}/targets`,
  `/daily/decks/${first}/leaderboard`,
  `/weeks/${first}/leaderboard`,
]) {
  answers[path] = await asPlayer("GET", path);
}
const reports = await server.api("GET", "/operator/reports", { token: OPERATOR_TOKEN });

const env = { WORDHAND_OPERATOR_TOKEN: OPERATOR_TOKEN };
await output([...wordhand(), "backup", server.url, join(folder, "game.backup")], { env });

// A room is left in its first move, which one of two players has made.
const pair = [friend, await server.api("POST", "/players")].map(({ token }) => ({
  headers: { Authorization: `Bearer ${token}` },
}));
const { code } = await makeRoom(server.url, pair[0]);
const [host, guest] = [
  await enterRoom(server.url, code, pair[0]),
  await enterRoom(server.url, code, pair[1]),
];
host.send({ type: "start" });
host.send({ type: "move", index: 0, move: moveIn(await host.until(({ deal }) => deal), []) });
const { you } = await host.until((state) => state.you.moves.length > 0);
const room = { code, host: pair[0], move: you.moves[0] };
for (const { socket } of [host, guest]) socket.close();

// The browser is left with an attempt unsent, and a game of each kind half played.
await page.route("**/{attempts,begun}/*-*", (route) => route.abort());
await page.goto("/play/decks");
await table.button("Try again").click();
await table.play(GAME[554]);
await table.button("Try again").click();
await table.play(GAME[554].slice(0, 2));
await table.playWords(["OBJECTIVE"]);
const other = cardwords.cardwordsOn(page);
await other.open();
await other.play(cardwords.MOVES.slice(0, 2));
const run = runOn(page);
await run.open();
await run.play(WON_RUN.slice(0, 2));

keep("browser.json", await page.context().storageState());
keep("server.json", {
  time: `${today}T13:00Z`,
  origin: server.url,
  recoveryCode,
  answers,
  reports,
  room,
  runHand: 2,
});
writeFileSync(join(folder, "replay.json"), replay);
await browser.close();
await server.stop();
execFileSync("tar", [
  "-czf",
  join(folder, "data.tar.gz"),
  "--owner=0",
  "--group=0",
  "-C",
  data,
  ".",
]);
rmSync(data, { recursive: true });
