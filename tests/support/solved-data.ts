import { cpSync, existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { BUNDLE, prepareData } from "@wordhand/cli/server";
import { startGame } from "./server.ts";

async function make(folder) {
  const data = test.info().outputPath("solved-data");
  mkdirSync(data);
  await prepareData({ data }, BUNDLE);
  const server = await startGame({ time: new Date().toISOString(), data });
  await server.setClock(Date.now());
  await server.runJobs();
  await server.stop();
  try {
    renameSync(data, folder);
  } catch (error) {
    // Another worker may have finished first.
    if (!existsSync(folder)) throw error;
  }
}

/**
 * A data folder for `wordhand serve` with no players, and the coming days' deals already solved.
 * In an empty folder, the server spends its first several seconds solving them.
 */
export async function solvedData() {
  const original = join(test.info().project.outputDir, "solved-data");
  if (!existsSync(original)) await make(original);
  const copy = test.info().outputPath(`data-${crypto.randomUUID()}`);
  cpSync(original, copy, { recursive: true });
  return copy;
}
