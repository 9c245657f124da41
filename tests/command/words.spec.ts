import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, test } from "@playwright/test";
import { CURRENT_VERSION, Lexicon, VERSIONS } from "@wordhand/dictionary";
import { launch, output, ROOT, serve, wordhand } from "../support/command.ts";
import { get } from "../support/guest.ts";
import { solvedData } from "../support/solved-data.ts";

const NEXT = `en-GB-${VERSIONS.length + 1}`;
const EXAMPLE = readFileSync(join(ROOT, "packages/engine/examples/decks.json"), "utf8");

/** The example game, which plays OVA, or the same with VOA, which is no word. */
const replay = (dictionary, word) => EXAMPLE.replace("en-GB-1", dictionary).replace("OVA", word);
const VERDICTS = [
  [replay("en-GB-1", "OVA"), { valid: true, score: 554 }],
  [replay("en-GB-1", "VOA"), { valid: false, code: "not-a-word" }],
  [replay(NEXT, "OVA"), { valid: false, code: "not-a-word" }],
  [replay(NEXT, "VOA"), { valid: true, score: 554 }],
];

/** The tools' caches come and go while other suites run. */
const filter = (path) => !/^\.(vite|wrangler|turbo)/.test(basename(path));

let copy;

test.beforeEach(() => {
  copy = mkdtempSync(join(tmpdir(), "wordhand-"));
  // pnpm's links are relative, so the copy's packages find each other and share the libraries.
  for (const path of ["apps", "packages", "package.json", "tsconfig.base.json"]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, verbatimSymlinks: true, filter });
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
});

test.afterEach(() => rmSync(copy, { recursive: true, force: true }));

test("new words reach the Worker, the browser and the command, and old replays still verify", async () => {
  test.setTimeout(180_000);
  const words = [process.execPath, join(copy, "packages/dictionary/src/revise/command.ts")];
  const refused = await launch([...words, "--add", "voa", "--remove", "qqq"]).ended;
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("QQQ is not in") });
  expect(await output([...words, "--add", "voa", "--remove", "ova"])).toContain(NEXT);
  // The definitions, which take longest to build, are left as they were.
  await output([process.execPath, "src/build.ts"], { cwd: join(copy, "packages/dictionary") });
  for (const part of ["apps/web", "apps/worker"]) {
    await output([process.execPath, "--run", "build"], { cwd: join(copy, part) });
  }

  const dealt = { WORDHAND_DATA: await solvedData() };
  let server = await serve(dealt);
  try {
    const daily = await get(`${server.url}/api/v1/daily/decks`);
    await server.stop();
    server = await serve(dealt, { command: wordhand(copy) });
    expect(await get(`${server.url}/api/v1/daily/decks/${daily.day}`)).toEqual(daily);
    await server.stop();

    server = await serve({ WORDHAND_DATA: join(copy, "undealt") }, { command: wordhand(copy) });
    expect(await get(`${server.url}/api/v1/daily/decks`)).toMatchObject({ dictionary: NEXT });

    const text = async (path) => (await fetch(server.url + path)).text();
    const list = async (version) => new Lexicon(await text(`/dictionary/1/${version}/words.txt`));
    const knows = (lexicon) => ["OVA", "VOA"].filter((word) => lexicon.has(word));
    expect([await list(CURRENT_VERSION), await list(NEXT)].map(knows)).toEqual([["OVA"], ["VOA"]]);
    expect(await text("/sw.js")).toContain(`/${NEXT}/words.txt`);

    for (const [body, verdict] of VERDICTS) {
      const answer = await fetch(`${server.url}/api/v1/verify`, { method: "POST", body });
      expect(await answer.json()).toMatchObject(verdict);
    }
  } finally {
    await server.stop();
  }

  for (const [body, verdict] of VERDICTS.filter(([, { valid }]) => valid)) {
    const file = join(copy, "replay.json");
    writeFileSync(file, body);
    const { stdout } = await launch([...wordhand(copy), "verify", file, "--json"]).ended;
    expect(JSON.parse(stdout)).toMatchObject(verdict);
  }
});
