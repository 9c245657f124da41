/**
 * The commands and settings of release 0.2.0. Its addresses are checked by
 * `browser/addresses.spec.ts`, and its API by `apps/worker/test/released.test.ts`.
 */
import { inspect } from "node:util";
import { expect, test } from "@playwright/test";
import { readSettings } from "@wordhand/cli/server";
import manifest from "../../package.json" with { type: "json" };
import { launch, output, ROOT, wordhand } from "../support/command.ts";
import { OPERATOR_TOKEN, startGame } from "../support/server.ts";
import surface from "./0.2.0/surface.json" with { type: "json" };

test("every released command takes its flags", async () => {
  const server = await startGame();
  const flags = surface.flags.map(async (flag) => {
    expect(await output([...wordhand(), flag]), flag).not.toBe("");
  });
  const commands = Object.entries(surface.commands).map(async ([command, before]) => {
    // Each gets as far as its last argument, and stops there without doing any work.
    const line = [
      ...wordhand(),
      command,
      ...before.map((arg) => arg.replace("ORIGIN", server.url)),
      "missing/file.json",
    ];
    const { stderr } = await launch(line, { env: { WORDHAND_OPERATOR_TOKEN: OPERATOR_TOKEN } })
      .ended;
    expect(stderr, command).toContain("missing");
  });
  await Promise.all([...flags, ...commands]).finally(server.stop);
});

test("every released npm script is there, and `words` takes its flags", async () => {
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(surface.scripts));
  const words = [process.execPath, `${ROOT}/packages/dictionary/src/revise/command.ts`];
  const help = await output([...words, "--help"]);
  for (const flag of surface.wordsFlags) expect(help).toContain(`  ${flag} `);
});

test("every released setting has an effect", () => {
  const settingsOf = (env) => inspect(readSettings({ HOST: "0.0.0.0", ...env }), { depth: null });
  for (const [name, value] of Object.entries(surface.settings)) {
    expect(settingsOf({ [name]: value }), name).not.toBe(settingsOf({}));
  }
});
