import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import runs from "../../../../tests/vectors/runs.json" with { type: "json" };
import { PASS } from "../serve/gate.ts";
import { BUNDLE, startRuntime } from "../serve/runtime.ts";
import { run } from "./verify.ts";

const MAIN = fileURLToPath(new URL("../main.ts", import.meta.url));
const FILE = fileURLToPath(import.meta.resolve("@wordhand/engine/examples/decks.json"));
const LEGAL = readFileSync(FILE, "utf8");
const ILLEGAL = LEGAL.replace("PIX", "XIP");

function verify(args, input = "") {
  return spawnSync(process.execPath, [MAIN, "verify", ...args], { input, encoding: "utf8" });
}

test("a legal game exits 0 with its working, and says that its deal is unchecked", () => {
  const { status, stdout } = verify([FILE]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ {2}EXPLICIT: \(16 \+ 20 length\) × 2 vowels × 2 rare +144$/m);
  expect(stdout).toMatch(/scoring 554\.\nThe deal was taken from the file\./);
});

test("a run's working names its jokers, and its verdict the hands won", () => {
  const { stdout } = verify([FILE.replace("decks.json", "run.json")]);
  expect(stdout).toMatch(
    /^Took Watch.*HUMANISED: 14 × 9 × 3 Watch +378$.*scoring 11,926\. All 6 hands won\./ms,
  );
});

// In this process, since starting one for each would take a minute.
test("every vector of Joker Run gets its verdict and its exit code", async () => {
  const folder = mkdtempSync(join(tmpdir(), "wordhand-"));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    process.exitCode = 0;
    rmSync(folder, { recursive: true });
  });
  for (const vector of runs) {
    process.exitCode = 0;
    writeFileSync(join(folder, "run.json"), JSON.stringify(vector.replay));
    await run([join(folder, "run.json"), "--json"]);
    expect(JSON.parse(log.mock.lastCall[0])).toMatchObject(vector.expect);
    expect(process.exitCode).toBe(vector.expect.valid ? 0 : 1);
  }
});

test("an illegal game exits 1, showing the moves before the bad one and then that one", () => {
  const { status, stdout } = verify(["-"], ILLEGAL);
  expect(status).toBe(1);
  expect(stdout).toMatch(/Market 1.*Refused at move 3 \(not-a-word\): XIP .*moves\[2\] is .*XIP/s);
  expect(stdout).not.toContain("Round 2");
});

test("a file that cannot be read as a replay exits 1, naming the cause", () => {
  const stdout = expect.stringContaining("cut off");
  expect(verify(["-"], LEGAL.slice(0, 200))).toMatchObject({ status: 1, stdout });
});

test.each([
  [[], "Name a replay file"],
  [[FILE, FILE], "one file"],
  [[FILE, "--jsno"], 'no option "--jsno"'],
  [["missing.json", "--json"], "no such file"],
  [[tmpdir()], "folder"],
])("wrong usage exits 2, and prints nothing to stdout: %#", (args, message) => {
  const stderr = expect.stringContaining(message);
  expect(verify(args)).toMatchObject({ status: 2, stdout: "", stderr });
});

test("--json prints what the API answers", async () => {
  const data = mkdtempSync(join(tmpdir(), "wordhand-"));
  // The Worker alone, since a whole server would start solving the coming deals.
  const runtime = startRuntime({ data }, BUNDLE);
  onTestFinished(async () => {
    await runtime.dispose();
    rmSync(data, { recursive: true });
  });
  const files = [
    Buffer.from(`\ufeff${LEGAL}`, "utf16le"),
    Buffer.from(LEGAL, "utf16le").swap16().subarray(0, 301),
    ILLEGAL,
    LEGAL.replace("decks", "chess"),
    LEGAL.replace("],", "],,"),
    LEGAL.padEnd(17_000),
  ];
  for (const body of files) {
    const response = await fetch(new URL("/api/v1/verify", await runtime.ready), {
      method: "POST",
      headers: PASS,
      body,
    });
    const answer = await response.json();
    const { status, stdout } = verify(["--json", "-"], body);
    expect(JSON.parse(stdout)).toEqual(answer);
    expect(status).toBe(response.ok ? 0 : 1);
  }
});
