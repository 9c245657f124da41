import { join, resolve } from "node:path";
import { attempt, makeFolder, say } from "../apps/cli/src/launch/programs.mjs";
import { fail, ROOT } from "./toolchain.mjs";

/**
 * Objects upgrade their tables as they wake, so only a backup can undo a deploy.
 * @param {string} node
 */
export function backUpBeforeDeploy(node) {
  const { WORDHAND_URL, WORDHAND_OPERATOR_TOKEN, WORDHAND_BACKUPS, INIT_CWD = "" } = process.env;
  if (!WORDHAND_URL || !WORDHAND_OPERATOR_TOKEN) {
    return say(
      "No backup is being taken. To take one before each deploy, set WORDHAND_URL and WORDHAND_OPERATOR_TOKEN.",
    );
  }
  const folder = resolve(INIT_CWD, WORDHAND_BACKUPS || join(ROOT, ".data/backups"));
  const time = new Date().toISOString().replace(/:|\.\d+/g, "");
  const file = join(folder, `before-deploy-${time}.backup`);
  makeFolder(folder, 0o700);
  const wordhand = [node, "--no-warnings", join(ROOT, "apps/cli/src/main.ts")];
  if (!attempt([...wordhand, "backup", WORDHAND_URL, file])) {
    fail("Nothing has been deployed. To deploy without a backup, unset WORDHAND_URL.");
  }
}
