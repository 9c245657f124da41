/** Before a server opens its data: refusing a later release's, and copying an earlier one's. */
import { hash } from "node:crypto";
import {
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import manifest from "../../../../package.json" with { type: "json" };
import { beginPartial } from "../backups/partial.ts";
import { makeFolder } from "../launch/programs.mjs";
import { Failure } from "../terminal/failure.ts";
import { reasonFor } from "../terminal/input.ts";
import type { Bundle } from "./runtime.ts";
import { type Schemas, schemasIn, schemasOf } from "./schemas.ts";
import type { Settings } from "./settings.ts";

const STAMP = "release.json";
/** All that a game stores. The rest of its folder is the lock, counts for rate limits and backups. */
const STORED = ["do", "kv", STAMP];

/** What last served a data folder. Releases up to 0.2.0 left none. */
interface Stamp {
  format: 1;
  release: string;
  /** A hash of the Worker, so that a build is asked for its schemas only once. */
  build: string;
  schemas: Schemas;
  /** The copy that was made before the last upgrade. */
  copy?: string;
}

function readStamp(data: string): Stamp | undefined {
  const path = join(data, STAMP);
  try {
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  } catch {
    throw new Failure(`${path} is damaged. Delete it, and the server will write it again.`);
  }
}

function writeStamp(data: string, stamp: Stamp): void {
  const path = join(data, STAMP);
  const partial = beginPartial(path);
  writeFileSync(partial, `${JSON.stringify(stamp, null, 2)}\n`, { flush: true });
  renameSync(partial, path);
}

function laterData({ data, backups }: Settings, stamp?: Stamp): Failure {
  const copy = stamp?.copy ?? `a copy from before the upgrade, in ${backups}`;
  return new Failure(
    `${data} was last used by a later Wordhand than this one (${manifest.version}), and has been left as it is.\n` +
      `Install that release again, or go back by setting WORDHAND_DATA to ${copy}`,
  );
}

function isAhead(stored: Schemas, own: Schemas): boolean {
  return Object.entries(own).some(([name, steps]) => (stored[name] ?? 0) > steps);
}

function copyData({ data, backups }: Settings): string {
  const time = new Date().toISOString().replace(/:|\.\d+/g, "");
  const copy = join(backups, `before-${manifest.version}-${time}`);
  console.error(`Copying the data to ${copy} before upgrading it.`);
  let partial: string | undefined;
  try {
    makeFolder(backups, 0o700);
    partial = beginPartial(copy);
    mkdirSync(partial, { mode: 0o700 });
    for (const part of STORED.filter((name) => existsSync(join(data, name)))) {
      const how = { recursive: true, dereference: true, preserveTimestamps: true };
      cpSync(join(data, part), join(partial, part), { ...how, mode: constants.COPYFILE_FICLONE });
    }
    renameSync(partial, copy);
    return copy;
  } catch (error) {
    if (partial) rmSync(partial, { recursive: true, force: true });
    throw new Failure(
      `The data has not been upgraded, since it could not be copied: ${reasonFor(error)}.\n` +
        "Make room for it, or set WORDHAND_BACKUPS to another folder.",
    );
  }
}

/** Call it with the folder claimed, and before the Worker starts, since alarms then wake objects. */
export async function prepareData(settings: Settings, bundle: Bundle): Promise<void> {
  const { data } = settings;
  const release = manifest.version;
  const last = readStamp(data);
  if (last && last.release.localeCompare(release, "en", { numeric: true }) > 0) {
    throw laterData(settings, last);
  }
  const build = hash("sha256", readFileSync(join(bundle.root, bundle.main)));
  const schemas = last?.build === build ? last.schemas : await schemasOf(bundle);
  if (isAhead(last?.schemas ?? {}, schemas) || isAhead(schemasIn(data), schemas)) {
    throw laterData(settings, last);
  }
  // A release may change a format that no schema describes, such as a room's or a KV value's.
  const isSame = last?.release === release && isDeepStrictEqual(last.schemas, schemas);
  const copy = isSame || !existsSync(join(data, "do")) ? last?.copy : copyData(settings);
  if (!isSame || last.build !== build)
    writeStamp(data, { format: 1, release, build, schemas, copy });
}
