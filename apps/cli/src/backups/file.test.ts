import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { CLASSES } from "@wordhand/worker/backups";
import wrangler from "@wordhand/worker/wrangler.json" with { type: "json" };
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkBackup, pagesOf, writeBackup } from "./file.ts";

const MAIN = fileURLToPath(new URL("../main.ts", import.meta.url));
const ORIGIN = "http://localhost:0";
const PAGES = [3, 2].map((version) => ({
  ...{ class: "PlayerShard", name: String(version), version, number: 0, last: true },
  dictionary: `en-GB-${version}`,
  tables: [{ table: "players", columns: ["name"], rows: [["Zoë\u2028😀"]] }],
}));

const folder = mkdtempSync(join(tmpdir(), "wordhand-"));
const [whole, copy] = ["whole", "copy"].map((name) => join(folder, name));
const text = (bytes) => String(gunzipSync(bytes));

beforeAll(() => writeBackup(whole, ReadableStream.from(PAGES)));
afterAll(() => rmSync(folder, { recursive: true }));

test("a backup holds every class of object but live rooms and those that keep only copies", () => {
  const classes = wrangler.durable_objects.bindings.map(({ class_name }) => class_name);
  expect(CLASSES.toSorted()).toEqual(
    classes.filter((name) => !/^(Room|Renderer|HeavyRoutes)/.test(name)).sort(),
  );
});

test("a backup clears what a killed one left, but not what a running one is writing", async () => {
  const { pid: ended } = spawnSync(process.execPath, ["--version"]);
  const [left, live] = [ended, process.ppid].map((pid) => `other.wordhand-${pid}.partial`);
  for (const name of [left, live]) writeFileSync(join(folder, name), "");
  await writeBackup(copy, ReadableStream.from(PAGES));
  expect(readdirSync(folder).filter((name) => name.endsWith(".partial"))).toEqual([live]);
  rmSync(join(folder, live));
});

test.each([
  ["as it was written", (bytes) => bytes],
  ["unpacked", text],
  ["saved by Notepad", (bytes) => `\ufeff${text(bytes).replaceAll("\n", "\r\n")}\r\n`],
])("a file %s gives its pages back", async (_, saved) => {
  writeFileSync(copy, saved(readFileSync(whole)));
  expect(await checkBackup(copy)).toMatchObject({
    pages: 2,
    versions: { PlayerShard: 3 },
    dictionary: "en-GB-2",
  });
  expect(await Array.fromAsync(pagesOf(copy), ({ page }) => page)).toEqual(PAGES);
});

test.each([
  ["cut off", (bytes) => bytes.subarray(0, -3)],
  ["cut off", (bytes) => bytes.subarray(0, 30)],
  ["cut off", (bytes) => gzipSync(text(bytes).replace(/.*\n$/, ""))],
  ["damaged", (bytes) => text(bytes).replace("Zoë", "Zoe")],
  ["damaged", (bytes) => Buffer.concat([bytes, bytes])],
  ["newer", (bytes) => text(bytes).replace('"format":1', '"format":2')],
  ["not a Wordhand backup", () => ""],
  ["not a Wordhand backup", () => '{ "format": 1, "game": "decks" }'],
  ["not a Wordhand backup", () => gzipSync(Buffer.alloc(5_000_000))],
])("a file that is %s is refused: %#", async (message, spoil) => {
  writeFileSync(copy, spoil(readFileSync(whole)));
  await expect(checkBackup(copy)).rejects.toThrow(message);
});

test("a backup that fails leaves the file that it would have replaced, and no other", async () => {
  const before = [readFileSync(whole), readdirSync(folder)];
  async function* failing() {
    yield PAGES[0];
    throw new Error("The server went away");
  }
  await expect(writeBackup(whole, failing())).rejects.toThrow("went away");
  expect([readFileSync(whole), readdirSync(folder)]).toEqual(before);
});

test.each([
  [["backup", ORIGIN], "token", "takes ORIGIN and FILE"],
  [["backup", "games.example.com", copy], "token", "such as https://"],
  [["backup", ORIGIN, copy], "", "Set WORDHAND_OPERATOR_TOKEN"],
  [["restore", ORIGIN, join(folder, "missing")], "token", "no such file"],
])("wrong usage exits 2: %#", (args, WORDHAND_OPERATOR_TOKEN, message) => {
  const options = { env: { ...process.env, WORDHAND_OPERATOR_TOKEN }, encoding: "utf8" };
  const stderr = expect.stringContaining(message);
  expect(spawnSync(process.execPath, [MAIN, ...args], options)).toMatchObject({
    status: 2,
    stderr,
  });
});
