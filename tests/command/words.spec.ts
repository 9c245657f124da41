import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, test } from "@playwright/test";
import { BRITISH_VERSIONS } from "@wordhand/dictionary";
import { launch, output, ROOT, wordhand } from "../support/command.ts";

const NEXT = `en-GB-${BRITISH_VERSIONS.length + 1}`;
const EXAMPLE = readFileSync(join(ROOT, "packages/engine/examples/decks.json"), "utf8");

/** The example game, which plays OVA, or the same with VOA, which is no word. */
const replay = (dictionary, word) => EXAMPLE.replace("en-GB-1", dictionary).replace("OVA", word);
const VERDICTS = [
  [replay("en-GB-1", "OVA"), { valid: true, score: 554 }],
  [replay(NEXT, "OVA"), { valid: false, code: "not-a-word" }],
  [replay(NEXT, "VOA"), { valid: true, score: 554 }],
  [replay(NEXT.replace("GB", "GB-US"), "VOA"), { valid: true, score: 554 }],
];

/** The tools' caches come and go while other suites run. */
const filter = (path) => !/^\.(vite|turbo)/.test(basename(path));

let copy;

test.beforeEach(() => {
  copy = mkdtempSync(join(tmpdir(), "wordhand-"));
  // pnpm's links are relative, so the copy's packages find each other and share the libraries.
  for (const path of ["apps/cli", "packages", "package.json", "tsconfig.base.json"]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, verbatimSymlinks: true, filter });
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
});

test.afterEach(() => rmSync(copy, { recursive: true, force: true }));

test("new words reach the command that is built with them, and old replays still verify", async () => {
  const words = [process.execPath, join(copy, "packages/dictionary/src/revise/command.ts")];
  const refused = await launch([...words, "--add", "voa", "--remove", "qqq"]).ended;
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("QQQ is not in") });
  expect(await output([...words, "--add", "voa", "--remove", "ova"])).toContain(NEXT);
  // The Worker and the browser take their versions from this same build.
  await output([process.execPath, "src/build.ts"], { cwd: join(copy, "packages/dictionary") });

  for (const [body, verdict] of VERDICTS) {
    const file = join(copy, "replay.json");
    writeFileSync(file, body);
    const { stdout } = await launch([...wordhand(copy), "verify", file, "--json"]).ended;
    expect(JSON.parse(stdout)).toMatchObject(verdict);
  }
});
