/** A backup or a copy takes its name only once it is whole, so one that fails spoils no other. */
import { readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { isRunning } from "../launch/lifetime.mjs";

const PARTIAL = /\.wordhand-(\d+)\.partial$/;

/** Where to write `path` meanwhile. What killed processes left in that folder is cleared first. */
export function beginPartial(path: string): string {
  const folder = dirname(path);
  for (const name of readdirSync(folder)) {
    const writer = Number(PARTIAL.exec(name)?.[1]);
    // In a container, the killed process may have had this one's id.
    const isLeft = writer === process.pid || (writer > 0 && !isRunning(writer));
    if (isLeft) rmSync(join(folder, name), { recursive: true, force: true });
  }
  return `${path}.wordhand-${process.pid}.partial`;
}
