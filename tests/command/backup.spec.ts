/** `wordhand backup` and `wordhand restore`, between two running games. */
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, request } from "node:http";
import { expect, test } from "@playwright/test";
import { addDays } from "@wordhand/engine";
import { ratingOf } from "@wordhand/engine/divisions";
import { launch, ROOT, wordhand } from "../support/command.ts";
import { DEAL, GAME } from "../support/games.ts";
import { LAUNCH_DAY, OPERATOR_TOKEN, startGame } from "../support/server.ts";

const DAYS = Array.from({ length: 6 }, (_, index) => addDays(LAUNCH_DAY, index));
const [EVE, LAST] = DAYS.slice(-2);
const SCORES = Object.keys(GAME).map(Number);

function command(args, token = OPERATOR_TOKEN) {
  return launch([...wordhand(), ...args], { env: { WORDHAND_OPERATOR_TOKEN: token } });
}

/** What `npm run deploy` does before it calls wrangler. */
function beforeDeploy(env, WORDHAND_OPERATOR_TOKEN) {
  const script = `(await import("./scripts/backup.mjs")).backUpBeforeDeploy(process.execPath)`;
  const options = { cwd: ROOT, env: { ...env, WORDHAND_OPERATOR_TOKEN } };
  return launch([process.execPath, "--eval", script], options).ended;
}

/** Passes requests on to a game, each once `before` has seen it. */
async function relayTo(url, before) {
  const relay = createServer(async (incoming, outgoing) => {
    await before(incoming);
    const { method, headers } = incoming;
    const pass = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    const onward = request(url + incoming.url, { method, headers }, pass);
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  }).listen(0, "127.0.0.1");
  await once(relay.unref(), "listening");
  return `http://127.0.0.1:${relay.address().port}`;
}

/** Players on three shards, who note each attempt that is acknowledged. */
async function populate(game) {
  const players = [];
  let turn = 0;
  async function play(player, day) {
    const [id, score] = [crypto.randomUUID(), SCORES[((turn++ * 7) % 11) % SCORES.length]];
    const json = { moves: GAME[score] };
    await game.api("PUT", `/daily/decks/${day}/attempts/${id}`, { ...player, json });
    player.acknowledged.push(id);
  }
  for (const day of DAYS) await game.deal(day, DEAL);
  for (const day of DAYS.slice(0, -1)) {
    await game.setClock(`${day}T12:00Z`);
    if (players.length < 12) {
      await game.closeShards();
      for (let count = 0; count < 4; count++)
        players.push({ ...(await game.api("POST", "/players")), acknowledged: [] });
    }
    await Promise.all(players.map((player) => play(player, day)));
  }
  return { players, play };
}

/** A player's attempts on each day, as the restored game has them. */
async function attemptsOf(game, player) {
  const answers = DAYS.map((day) => game.api("GET", `/daily/decks/${day}/attempts`, player));
  return (await Promise.all(answers)).map(({ attempts }) => attempts);
}

const bestOf = (attempts) => Math.max(...attempts.map(({ score }) => score));

test("a game backed up during play, merges and midnight is restored equal to a recount", async () => {
  const file = test.info().outputPath("game.backup");
  const [source, target] = await Promise.all([startGame(), startGame({ time: `${LAST}T00:10Z` })]);
  try {
    const { players, play } = await populate(source);
    const [owner] = players;
    const { id, inviteUrl } = await source.api("POST", "/leagues", {
      ...owner,
      json: { name: "Us" },
    });
    for (const player of players.slice(1))
      await source.api("POST", `/league-invites/${inviteUrl.split("/").at(-1)}`, player);
    const share = `/daily/decks/${LAUNCH_DAY}/attempts/${owner.acknowledged[0]}/share`;
    const link = new URL((await source.api("POST", share, owner)).url).pathname;
    // Enough to need several pages.
    const textOf = (number) => `${"語\u2028".repeat(990)}${number}`;
    for (let number = 1; number <= 120; number++)
      await source.api("POST", "/reports", { json: { kind: "feedback", text: textOf(number) } });

    const pairs = [1, 2, 3].map((index) => ({
      account: players[index],
      guest: players.at(-index),
    }));
    const promised = players.map(({ acknowledged }) => [...acknowledged]);
    const load = [];
    let isBusy = true;
    async function keepPlaying(player) {
      for (let count = 0; isBusy && count < 20; count++) await play(player, count % 2 ? LAST : EVE);
    }
    async function merge({ account, guest }, index) {
      const code = (await source.api("POST", "/me/device-link", account)).url.split("#").at(-1);
      for (let count = 0; count < index; count++) await play(account, LAST);
      await source.api("POST", "/sessions/device", { ...guest, json: { code } });
    }
    const busySource = await relayTo(source.url, async () => {
      // Each of the backup's requests waits for an attempt, so that play goes on all through it.
      if (load.length > 0) return play(owner, LAST);
      await source.setClock(`${LAST}T00:00:01Z`);
      load.push(source.runJobs(), ...players.map(keepPlaying), ...pairs.map(merge));
    });
    expect(await command(["backup", busySource, file]).ended).toMatchObject({ status: 0 });
    isBusy = false;
    await Promise.all(load);
    expect(statSync(file).mode & 0o777).toBe(0o600);

    const ownDeal = await target.api("GET", "/daily/decks");
    let batches = 0;
    const cutOff = command([
      "restore",
      await relayTo(target.url, ({ url }) => {
        if (url.endsWith("/pages") && ++batches === 1)
          setTimeout(() => cutOff.child.kill("SIGKILL"), 20);
      }),
      file,
    ]);
    expect((await cutOff.ended).status).toBeNull();
    const closed = await (await fetch(`${target.url}/api/v1/players`, { method: "POST" })).json();
    expect(closed).toMatchObject({
      status: 503,
      detail: "A backup is being restored. Try again soon.",
    });
    expect(await command(["restore", target.url, file]).ended).toMatchObject({ status: 0 });
    expect(await target.api("GET", "/daily/decks")).toMatchObject({ deal: DEAL, number: 6 });
    expect(ownDeal.number).toBe(1);

    // Any merge that the snapshot caught half done is finished by its alarm.
    await target.setClock(`${addDays(LAST, 1)}T00:00:01Z`);
    await target.runJobs();
    for (const { account } of pairs)
      await expect.poll(async () => (await target.api("GET", "/me", account)).merging).toBe(false);
    await target.setClock(`${addDays(LAST, 2)}T00:00:01Z`);
    await target.runJobs();

    const isHere = (player) => target.api("GET", "/me", player).then(Boolean, () => false);
    const here = [];
    for (const player of players) {
      if (await isHere(player)) here.push({ ...player, days: await attemptsOf(target, player) });
    }
    const held = here.flatMap(({ days }) => days.flat().map((attempt) => attempt.id));
    expect(held).toEqual(expect.arrayContaining(promised.flat()));
    expect(new Set(held).size).toBe(held.length);

    for (const day of [EVE, LAST]) {
      const recount = here
        .map(({ player, days }) => [player.id, bestOf(days[DAYS.indexOf(day)])])
        .filter(([, best]) => best > 0);
      const board = await target.api("GET", `/daily/decks/${day}/leaderboard`);
      const listed = board.entries.map(({ player, score }) => [player.id, score]);
      expect([board.players, listed.sort()]).toEqual([recount.length, recount.sort()]);
    }
    for (const player of here) {
      const bests = player.days.filter((attempts) => attempts.length > 0).map(bestOf);
      const { standing } = await target.api("GET", "/me", player);
      expect(standing.rating).toBe(ratingOf(bests.reverse()));
    }
    const { rows } = await target.api("GET", `/leagues/${id}/weeks/${LAST}`, owner);
    expect(rows.map(({ player }) => player.id).sort()).toEqual(
      here.map((one) => one.player.id).sort(),
    );
    expect(await (await fetch(target.url + link)).text()).toContain(owner.player.name);
    const inbox = await target.api("GET", "/operator/reports", { token: OPERATOR_TOKEN });
    expect([inbox.total, inbox.reports[0].text]).toEqual([120, textOf(120)]);

    const refusal = (message) => ({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
    expect(await command(["restore", source.url, file]).ended).toMatchObject(
      refusal("has players"),
    );
    const saved = readFileSync(file);
    const wrongToken = await command(["backup", source.url, file], "a guess").ended;
    expect(wrongToken).toMatchObject(refusal("not the operator's token"));
    expect(readFileSync(file).equals(saved)).toBe(true);

    const WORDHAND_BACKUPS = test.info().outputPath("backups");
    const before = (token) => beforeDeploy({ WORDHAND_URL: source.url, WORDHAND_BACKUPS }, token);
    expect(await before("a guess")).toMatchObject(refusal("Nothing has been deployed"));
    expect(await before(OPERATOR_TOKEN)).toMatchObject({ status: 0 });
    expect(readdirSync(WORDHAND_BACKUPS)).toEqual([
      expect.stringMatching(/^before-deploy-.*backup$/),
    ]);
  } finally {
    await Promise.all([source.stop(), target.stop()]);
  }
});

test("a deploy says so when it has no address or token to take a backup with", async () => {
  const stderr = expect.stringMatching(/^No backup .*WORDHAND_URL and WORDHAND_OPERATOR_TOKEN/);
  expect(await beforeDeploy({ WORDHAND_URL: "" }, "")).toMatchObject({ status: 0, stderr });
});
