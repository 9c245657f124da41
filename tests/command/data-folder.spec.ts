/** What `wordhand serve` does to keep its data: privacy, copies before upgrades, and backups. */
import { hash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { mock } from "node:test";
import { expect, test } from "@playwright/test";
import { BUNDLE, prepareData, readSettings, startServer } from "@wordhand/cli/server";
import { output, ROOT, serve } from "../support/command.ts";
import { get } from "../support/guest.ts";
import { OPERATOR_TOKEN, startGame } from "../support/server.ts";
import { solvedData } from "../support/solved-data.ts";

const RELEASED = join(ROOT, "tests/upgrades/0.2.0");
const recorded = (name) => JSON.parse(fs.readFileSync(join(RELEASED, name), "utf8"));

async function releasedData() {
  const data = test.info().outputPath("released");
  fs.mkdirSync(data);
  await output(["tar", "-xzf", join(RELEASED, "data.tar.gz"), "-C", data]);
  fs.chmodSync(data, 0o755);
  return data;
}

/** A hash of each stored file. SQLite's `-shm` files are only an index, which reading rebuilds. */
function contentsOf(data) {
  const files = fs
    .readdirSync(data, { recursive: true })
    .filter(
      (name) => /^(do|kv)\/.*(?<!-shm)$/.test(name) && fs.statSync(join(data, name)).isFile(),
    );
  return Object.fromEntries(
    files.map((name) => [name, hash("sha1", fs.readFileSync(join(data, name)))]),
  );
}

const prepare = (env) => prepareData(readSettings(env), BUNDLE);

test("0.2.0's folder is made private, copied and backed up, and the copy can be gone back to", async () => {
  const data = await releasedData();
  const before = contentsOf(data);
  const backups = join(data, "backups");
  fs.mkdirSync(backups);
  for (let day = 1; day <= 8; day++)
    fs.writeFileSync(join(backups, `nightly-2020-01-0${day}.backup`), "");
  const nightly = () => fs.readdirSync(backups).filter((name) => /^nightly.*backup$/.test(name));

  const server = await serve({ WORDHAND_DATA: data });
  try {
    await expect.poll(nightly).toHaveLength(7);
  } finally {
    await server.stop();
  }
  expect(fs.statSync(data).mode & 0o777).toBe(0o700);
  expect(nightly()[0]).toBe("nightly-2020-01-03.backup");
  // Release 0.2.0 opens its lock like this, and stops if it cannot.
  expect(() => new DatabaseSync(join(data, "server.lock"))).toThrow();

  const [, copy] = /Copying the data to (.*) before/.exec(server.log());
  expect(fs.readdirSync(copy)).toEqual(["do", "kv"]);
  expect(contentsOf(copy)).toEqual(before);
  await prepare({ WORDHAND_DATA: data });
  expect(fs.readdirSync(backups)).toHaveLength(8);

  const { time, answers } = recorded("server.json");
  const { value: token } = recorded("browser.json").cookies.find(({ name }) => name === "wordhand");
  const back = await startGame({ time, data: copy });
  try {
    expect((await back.api("GET", "/me", { token })).player).toEqual(answers["/me"].player);
  } finally {
    await back.stop();
  }
});

test("data that cannot be copied is not upgraded", async () => {
  const data = await releasedData();
  const before = contentsOf(data);
  const server = await serve({ WORDHAND_DATA: data, WORDHAND_BACKUPS: join(data, "server.lock") });
  const errors = expect.stringContaining("has not been upgraded, since it could not be copied");
  expect(await server.ended).toEqual({ status: 1, errors });
  expect(contentsOf(data)).toEqual(before);
  expect(fs.statSync(join(data, "server.lock")).isFile()).toBe(true);
});

test("a later release's data, or a later schema, is refused unchanged, with the copy to go back to", async () => {
  const data = await solvedData();
  const path = join(data, "release.json");
  const stamp = { ...JSON.parse(fs.readFileSync(path, "utf8")), copy: "/the/copy" };
  const restamp = (changes) => fs.writeFileSync(path, JSON.stringify({ ...stamp, ...changes }));
  const refusal = /a later Wordhand.*\n.*WORDHAND_DATA to \/the\/copy/;

  restamp({ release: "0.10.0" });
  await expect(prepare({ WORDHAND_DATA: data })).rejects.toThrow(refusal);

  restamp({});
  const folder = join(data, "do/wordhand-Directory");
  const file = fs.readdirSync(folder).find((name) => /^[\da-f]+\.sqlite$/.test(name));
  const database = new DatabaseSync(join(folder, file));
  database.exec("INSERT INTO migrations SELECT max(version) + 1 FROM migrations");
  const before = contentsOf(data);
  const server = await serve({ WORDHAND_DATA: data });
  expect(await server.ended).toEqual({ status: 1, errors: expect.stringMatching(refusal) });
  expect(contentsOf(data)).toEqual(before);
  database.close();
});

test("a step added to a schema is an upgrade, even within a release", async () => {
  const data = await solvedData();
  const path = join(data, "release.json");
  const stamp = JSON.parse(fs.readFileSync(path, "utf8"));
  const schemas = { ...stamp.schemas, PlayerShard: stamp.schemas.PlayerShard - 1 };
  fs.writeFileSync(path, JSON.stringify({ ...stamp, build: "an earlier one", schemas }));
  await prepare({ WORDHAND_DATA: data });
  const { copy, ...rest } = JSON.parse(fs.readFileSync(path, "utf8"));
  expect(rest).toEqual(stamp);
  expect(contentsOf(copy)).toEqual(contentsOf(data));
});

test("a nightly backup that fails is logged and shown to the operator, until one works", async () => {
  const data = await solvedData();
  const backups = join(data, "elsewhere");
  fs.writeFileSync(backups, "");
  const env = { WORDHAND_DATA: data, WORDHAND_BACKUPS: backups };
  const settings = readSettings({ ...env, PORT: "0", WORDHAND_OPERATOR_TOKEN: OPERATOR_TOKEN });
  const server = await startServer(settings);
  const logged = mock.method(console, "error", () => {});
  async function backUp() {
    await server.backups.takeIfDue();
    const headers = { Authorization: `Bearer ${OPERATOR_TOKEN}` };
    const { jobs } = await get(`${server.url}/api/v1/operator/overview`, headers);
    return jobs.find(({ name }) => name === "Nightly backup");
  }
  try {
    expect(await backUp()).toMatchObject({
      healthy: false,
      detail: expect.stringContaining("not a folder"),
    });
    expect(logged.mock.calls[0].arguments[0]).toMatch(/^The nightly backup failed. Cannot write/);
    fs.rmSync(backups);
    const { healthy, detail } = await backUp();
    const [latest] = fs.readdirSync(backups);
    expect([healthy, detail]).toEqual([true, expect.stringContaining(join(backups, latest))]);
  } finally {
    logged.mock.restore();
    await server.stop();
  }
});
