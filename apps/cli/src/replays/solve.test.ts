import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import run from "@wordhand/engine/examples/run.json" with { type: "json" };
import { expect, test } from "vitest";
import vectors from "../../../../tests/vectors/perfect.json" with { type: "json" };

const MAIN = fileURLToPath(new URL("../main.ts", import.meta.url));
const [{ deal, perfect, everyday }] = vectors;
const file = (fields) =>
  JSON.stringify({ format: 1, game: "decks", dictionary: "en-GB-1", deal, ...fields });

function wordhand(args, input = "") {
  return spawnSync(process.execPath, [MAIN, ...args], { input, encoding: "utf8" });
}

test("--json prints a replay of the perfect game, which verifies at its score", () => {
  const { status, stdout } = wordhand(["solve", "-", "--json"], file());
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ format: 1, deal, score: perfect });
  expect(JSON.parse(wordhand(["verify", "-", "--json"], stdout).stdout).score).toBe(perfect);
});

test("--everyday shows the working of the everyday best, whatever the file's moves", () => {
  const { status, stdout } = wordhand(["solve", "--everyday", "-"], file({ moves: "rubbish" }));
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`^Round 1.*Round 3.*everyday words scores ${everyday}`, "s"));
});

test("a Cardwords deal is solved, and its perfect game verifies with its working", () => {
  const known = vectors.find(({ game }) => game === "cardwords");
  const { stdout } = wordhand(["solve", "-", "--json"], file(known));
  const report = new RegExp(`^Set 1.*Set 6.*legal Cardwords game, scoring ${known.perfect}`, "s");
  expect(wordhand(["verify", "-"], stdout).stdout).toMatch(report);
});

test.each([
  ["unsolvable", file({ deal: { ...deal, deck: "Q".repeat(15) } })],
  ["malformed", file({ deal: undefined })],
  ["malformed", "[]"],
  ["unsupported", JSON.stringify(run)],
])("a deal that is %s exits 1 with that code", (code, input) => {
  const { status, stdout } = wordhand(["solve", "-", "--json"], input);
  expect([status, JSON.parse(stdout).code]).toEqual([1, code]);
});

test("wrong usage exits 2", () => {
  const stderr = expect.stringContaining('solve has no option "--all"');
  expect(wordhand(["solve", "-", "--all"])).toMatchObject({ status: 2, stdout: "", stderr });
});
