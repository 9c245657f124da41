import { createReadStream } from "node:fs";
import { MAX_BYTES } from "@wordhand/engine/files";
import { codeOf, Failure } from "./failure.ts";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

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
    const code = codeOf(error) ?? String(error);
    throw new Failure(`Cannot read "${path}": ${REASONS[code] ?? code}.`, 2);
  }
  return Buffer.concat(chunks);
}
