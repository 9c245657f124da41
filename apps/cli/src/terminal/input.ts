import { createReadStream } from "node:fs";
import { parseArgs } from "node:util";
import { MAX_BYTES } from "@wordhand/engine/files";
import { codeOf, Failure, usageError } from "./failure.ts";

/** The arguments of a command that takes one replay file and some switches. */
export function fileAndFlags<Flag extends string>(
  command: string,
  args: string[],
  known: readonly Flag[],
): { path: string; flags: Set<Flag> } {
  const { tokens, positionals, values } = parseArgs({ args, strict: false, tokens: true });
  const unknown = tokens.find(
    ({ kind, index }) => kind === "option" && !known.some((flag) => args[index] === `--${flag}`),
  );
  if (unknown) throw usageError(`${command} has no option "${args[unknown.index]}".`);
  const [path, ...others] = positionals;
  if (path === undefined) throw usageError(`Name a replay file to ${command}, or - for stdin.`);
  if (others.length > 0) throw usageError(`${command} takes one file, not ${positionals.length}.`);
  return { path, flags: new Set(known.filter((flag) => flag in values)) };
}

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOTDIR: "part of its path is not a folder",
  ENOSPC: "the disk is full",
};

export function reasonFor(error: unknown): string {
  const code = codeOf(error) ?? String(error);
  return REASONS[code] ?? code;
}

export function unreadable(path: string, error: unknown): Failure {
  return new Failure(`Cannot read "${path}": ${reasonFor(error)}.`, 2);
}

/** A file's bytes, or stdin's for `-`. Reading stops once there are more than a replay may have. */
export async function readInput(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) break;
    }
  } catch (error) {
    throw unreadable(path, error);
  }
  return Buffer.concat(chunks);
}
