/** The backup that a self-hosted server takes of itself each night. */
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Overview } from "@wordhand/worker/api";
import { makeFolder } from "../launch/programs.mjs";
import { readGame } from "./backup.ts";
import { writeBackup } from "./file.ts";
import type { Operator } from "./operator.ts";

const KEPT = 7;
/** By the machine's own clock. A server that is off at that hour catches up when it starts. */
const DUE_HOUR = 3;
const NAME = /^nightly-\d{4}-\d\d-\d\d\.backup$/;

function lastNight(): string {
  const now = new Date();
  const local = now.getTime() - now.getTimezoneOffset() * 60_000;
  return new Date(local - DUE_HOUR * 3_600_000).toISOString().slice(0, 10);
}

export class NightlyBackups {
  readonly #folder: string;
  readonly #connect: () => Promise<Operator>;
  readonly #stopping = new AbortController();
  #running?: Promise<void>;
  #failure?: string;

  constructor(folder: string, connect: () => Promise<Operator>) {
    this.#folder = folder;
    this.#connect = connect;
  }

  /** Never rejects: a failure is logged and shown, and the next call tries again. */
  takeIfDue(): Promise<void> {
    this.#running ??= this.#take()
      .then(
        () => undefined,
        ({ message }: Error) => message,
      )
      .then((failure) => {
        if (failure && !this.#stopping.signal.aborted) {
          console.error(`The nightly backup failed. ${failure}`);
        }
        this.#failure = failure;
        this.#running = undefined;
      });
    return this.#running;
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
  }

  /** For the operator's page. */
  report(): Overview["jobs"][number] {
    const [latest] = this.#newestFirst();
    const kept = latest
      ? `The latest is ${latest} (${(statSync(latest).size / 1e6).toFixed(1)} MB).`
      : "There is none yet.";
    const detail = this.#failure ? `The last one failed. ${this.#failure} ${kept}` : kept;
    return { name: "Nightly backup", healthy: !this.#failure, detail };
  }

  async #take(): Promise<void> {
    const path = join(this.#folder, `nightly-${lastNight()}.backup`);
    if (existsSync(path)) return;
    makeFolder(this.#folder, 0o700);
    await writeBackup(path, readGame(await this.#connect(), this.#stopping.signal));
    const earlier = this.#newestFirst().filter((other) => other !== path);
    for (const old of earlier.slice(KEPT - 1)) rmSync(old);
  }

  #newestFirst(): string[] {
    const isFolder = statSync(this.#folder, { throwIfNoEntry: false })?.isDirectory();
    const names = (isFolder ? readdirSync(this.#folder) : []).filter((name) => NAME.test(name));
    return names
      .map((name) => join(this.#folder, name))
      .sort()
      .reverse();
  }
}
