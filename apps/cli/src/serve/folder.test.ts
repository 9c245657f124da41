import { chmodSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { afterEach, beforeEach, expect, test } from "vitest";
import { claimFolder } from "./folder.ts";

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "wordhand-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

test("a folder is one server's at a time, whichever release that is", () => {
  const release = claimFolder(folder);
  expect(() => claimFolder(folder)).toThrow("Another Wordhand server is using");
  release();
  const old = new DatabaseSync(join(folder, "server.lock"));
  old.exec("BEGIN EXCLUSIVE");
  expect(() => claimFolder(folder)).toThrow("Another Wordhand server is using");
  old.close();
  claimFolder(folder)();
});

test("a folder that is for every user is refused, and left open to them", () => {
  chmodSync(folder, 0o1777);
  expect(() => claimFolder(folder)).toThrow("is shared with other users");
  expect(statSync(folder).mode & 0o7777).toBe(0o1777);
});

test("a folder that cannot be written gets a plain message", () => {
  writeFileSync(join(folder, "file"), "");
  // Even root cannot make a folder under /proc.
  for (const path of [join(folder, "file"), "/proc/wordhand/data"]) {
    expect(() => claimFolder(path)).toThrow(/^Cannot write to [^\n]*$/);
  }
});
