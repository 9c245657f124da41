import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { descendants, output, ROOT, serve, survivors } from "../support/command.ts";
import { playToday } from "../support/guest.ts";

/** The Node that `npm test` was started with, which may be as old as 20. */
const NODE = process.env.USERS_NODE ?? process.execPath;
const EXAMPLE = join(ROOT, "packages/engine/examples/decks.json");

let folder;
let packed;
let options;
const NPX = ["npx", "--no", "wordhand"];

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  folder = mkdtempSync(join(tmpdir(), "wordhand-"));
  options = { cwd: folder, env: { PATH: `${dirname(NODE)}:${process.env.PATH}` } };
  // Already built: building again would rewrite files that other tests are serving.
  const pack = ["npm", "pack", "--ignore-scripts", "--json", "--pack-destination", folder];
  [packed] = Object.values(JSON.parse(await output(pack, { cwd: ROOT })));
  writeFileSync(join(folder, "package.json"), "{}");
  await output(["npm", "install", "--prefer-offline", "--no-audit", packed.filename], options);
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the package is small, has no sources, and carries the licences", () => {
  const paths = packed.files.map(({ path }) => path);
  expect(packed.size).toBeLessThan(10_000_000);
  expect(paths.filter((path) => /\.(ts|tsx|map)$/.test(path))).toEqual([]);
  expect(paths).toContain("LICENSE");
  const licences = join(folder, "node_modules/wordhand/apps/cli/dist/LICENSES.txt");
  for (const holder of [
    "Kevin Atkinson",
    "Fraunces Project",
    "Inter Project",
    "hono",
    "solid-js",
  ]) {
    expect(readFileSync(licences, "utf8")).toContain(holder);
  }
});

test("the installed command solves a deal, and verifies the solution", async () => {
  const solution = await output([...NPX, "solve", EXAMPLE, "--everyday", "--json"], options);
  writeFileSync(join(folder, "best.json"), solution);
  const verdict = JSON.parse(await output([...NPX, "verify", "best.json", "--json"], options));
  expect(verdict).toMatchObject({ valid: true, score: JSON.parse(solution).score });
});

test("npx wordhand serve runs the game from the user's data folder, and dies whole with npx", async () => {
  const HOME = join(folder, "home");
  const env = { ...options.env, HOME, XDG_DATA_HOME: "", WORDHAND_DATA: "" };
  const server = await serve(env, { command: NPX, cwd: folder });
  try {
    expect(await (await fetch(server.url)).text()).toContain("<title>Wordhand</title>");
    const { page } = await playToday(server.url);
    const image = await fetch(`${server.url}${page}/image.png`);
    expect(image.headers.get("Content-Type")).toBe("image/png");

    const below = descendants(server.pid);
    expect(below.map(({ name }) => name).join()).toContain("workerd");
    const { errors } = await server.stop("SIGKILL");
    await expect.poll(() => survivors(below)).toEqual([]);

    const [, data] = /Its data is in (.*)\. Press/.exec(errors);
    expect(data.startsWith(HOME) && existsSync(data)).toBe(true);
    const written = ["find", "node_modules", "-type", "f", "-newer", "package-lock.json"];
    expect(await output([...written, "!", "-name", ".package-lock.json"], options)).toBe("");
  } finally {
    await server.stop();
  }
});
