/**
 * The commands and settings of release 0.1.0, which may only be added to. Its addresses are checked
 * by `browser/addresses.spec.ts`, and its API and objects by `apps/worker/test/released.test.ts`.
 */
import { inspect } from "node:util";
import { expect, test } from "@playwright/test";
import { readSettings } from "@wordhand/cli/server";
import manifest from "../../package.json" with { type: "json" };
import { launch, output, ROOT, wordhand } from "../support/command.ts";
import surface from "./0.1.0/surface.json" with { type: "json" };

test("every released command takes its flags", async () => {
  for (const flag of surface.flags) expect(await output([...wordhand(), flag]), flag).not.toBe("");
  for (const [command, flags] of Object.entries(surface.commands)) {
    // Each gets as far as its last argument, and stops there without doing any work.
    const { stderr } = await launch([...wordhand(), command, ...flags, "missing.json"]).ended;
    expect(stderr, command).toContain("missing.json");
  }
});

test("every released npm script is there, and `words` takes its flags", async () => {
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(surface.scripts));
  const words = [process.execPath, `${ROOT}/packages/dictionary/src/revise/command.ts`];
  const help = await output([...words, "--help"]);
  for (const flag of surface.wordsFlags) expect(help).toContain(`  ${flag} `);
});

test("every released setting has an effect", () => {
  const settingsOf = (env) => inspect(readSettings(env), { depth: null });
  for (const [name, value] of Object.entries(surface.settings)) {
    expect(settingsOf({ [name]: value }), name).not.toBe(settingsOf({}));
  }
});
