/**
 * A backup file: gzipped lines of JSON. A header comes first, then a line for each page, and last a
 * digest of the lines before it, which is how a file is known to be whole.
 */
import { createHash, randomUUID } from "node:crypto";
import { type FileHandle, open, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { type BackupPage, RESTORE_PAGES } from "@wordhand/worker/backups";
import split from "split2";
import manifest from "../../../../package.json" with { type: "json" };
import { codeOf, Failure } from "../terminal/failure.ts";
import { reasonFor, unreadable } from "../terminal/input.ts";
import { beginPartial } from "./partial.ts";

const KIND = "wordhand-backup";
const FORMAT = 1;
const GZIP_MAGIC = 0x1f8b;

interface Header {
  kind: typeof KIND;
  format: number;
  id: string;
  release: string;
  begunAt: string;
}

/** What a restore must know before it changes anything. */
export interface Contents extends Header {
  pages: number;
  /** The newest schema of each class of object. */
  versions: Record<string, number>;
  dictionary?: string;
}

async function* linesFor(pages: AsyncIterable<BackupPage>): AsyncGenerator<string> {
  const digest = createHash("sha256");
  const line = (value: Header | BackupPage): string => {
    const text = JSON.stringify(value);
    digest.update(text);
    return `${text}\n`;
  };
  const begunAt = new Date().toISOString();
  yield line({ kind: KIND, format: FORMAT, id: randomUUID(), release: manifest.version, begunAt });
  for await (const page of pages) yield line(page);
  yield `${JSON.stringify({ sha256: digest.digest("hex") })}\n`;
}

export async function writeBackup(path: string, pages: AsyncIterable<BackupPage>): Promise<void> {
  let partial: string | undefined;
  try {
    partial = beginPartial(path);
    // It holds players' data and the coming days' deals, so it is private.
    const file = await open(partial, "w", 0o600);
    await pipeline(linesFor(pages), createGzip(), file.createWriteStream({ flush: true }));
    await rename(partial, path);
  } catch (error) {
    if (partial) await rm(partial, { force: true }).catch(() => {});
    if (error instanceof Failure || !codeOf(error)) throw error;
    const reason = codeOf(error) === "ENOENT" ? "there is no such folder" : reasonFor(error);
    throw new Failure(`Cannot write "${path}": ${reason}.`);
  }
}

/** Some programs unpack a file as they download it, so it is read in either form. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const start = Buffer.alloc(2);
  let file: FileHandle;
  try {
    file = await open(path);
    await file.read(start, 0, start.length, 0);
  } catch (error) {
    throw unreadable(path, error);
  }
  const lines = split({ maxLength: RESTORE_PAGES.bytes });
  const unpacking = start.readUInt16BE() === GZIP_MAGIC ? [createGunzip()] : [];
  // A failure anywhere in it is thrown by the lines.
  pipeline([file.createReadStream(), ...unpacking, lines]).catch(() => {});
  // Trimming also takes off a byte-order mark.
  for await (const line of lines) if (line.trim()) yield line.trim();
}

/** Reads a file to its end, and refuses one that is foreign, newer, cut off or changed. */
export async function checkBackup(path: string): Promise<Contents> {
  const refusal = (fault: string): Failure => new Failure(`"${path}" ${fault}`);
  const digest = createHash("sha256");
  let contents: Contents | undefined;
  let sha256: string | undefined;
  try {
    for await (const line of linesOf(path)) {
      const value = JSON.parse(line);
      if (!contents) {
        if (value.kind !== KIND) break;
        if (value.format > FORMAT) throw refusal("is from a newer Wordhand. Upgrade to read it.");
        contents = { ...value, pages: 0, versions: {} };
      } else if (value.sha256 && !sha256) {
        sha256 = value.sha256;
        continue;
      } else {
        contents.pages++;
        contents.dictionary = value.dictionary ?? contents.dictionary;
        contents.versions[value.class] = Math.max(
          contents.versions[value.class] ?? 0,
          value.version,
        );
      }
      digest.update(line);
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (!contents && codeOf(error) !== "Z_BUF_ERROR") throw refusal("is not a Wordhand backup.");
    throw refusal("is cut off or damaged. Copy it again, or take another backup.");
  }
  if (!contents) throw refusal("is not a Wordhand backup.");
  if (sha256 === digest.digest("hex")) return contents;
  throw refusal("is cut off or damaged. Copy it again, or take another backup.");
}

/** The pages of a file that has been checked, each with its size in bytes. */
export async function* pagesOf(path: string): AsyncGenerator<{ page: BackupPage; bytes: number }> {
  for await (const line of linesOf(path)) {
    const value = JSON.parse(line);
    if (value.class) yield { page: value, bytes: Buffer.byteLength(line) };
  }
}
