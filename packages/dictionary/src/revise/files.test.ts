import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { withFiles } from "./files.ts";
import { plan } from "./plan.ts";

const folder = mkdtempSync(join(tmpdir(), "wordhand-"));
const file = join(folder, "words.txt");
afterAll(() => rmSync(folder, { recursive: true }));

test("a file's words count as if they were typed, however its lines end", () => {
  writeFileSync(file, "\ufeffdog\r\nCafé\r\n\r\n");
  const lists = { words: new Set(), everyday: new Set(), american: new Set(), masked: new Set() };
  const planned = (args) => plan(withFiles(args).expanded, lists, new Set());
  expect(planned(["--add", `@${file}`])).toEqual(planned(["--add", "dog", "cafe"]));
});

test("a file that is missing or is not UTF-8 is named, with the cause", () => {
  writeFileSync(file, "\ufeffdog", "utf16le");
  expect(withFiles([`@${file}`, `@${file}.gone`]).unread).toEqual([
    expect.stringMatching(/words.txt is not plain text/),
    expect.stringMatching(/Cannot read .*gone: .*no such file/),
  ]);
});
