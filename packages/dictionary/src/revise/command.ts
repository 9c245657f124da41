/** `npm run words`: writes the next dictionary version, or nothing if any word is at fault. */
import { currentLists, firstList, nextVersion, writeNextVersion, writtenChange } from "../lists.ts";
import { plan } from "./plan.ts";

const HELP = `Usage: npm run words -- OPTION WORD... [OPTION WORD...]

  --add       Words to make playable
  --remove    Words to make unplayable
  --everyday  Playable words to count as familiar, when deals are judged
  --mask      Playable words to hide from other players`;

const args = process.argv.slice(2);
const { version, taken } = nextVersion();
const { changes, faults } = plan(args, currentLists(), firstList("slurs"));
if (taken) faults.push(`lists/${version} exists, but lists/versions.json does not count it.`);

if (args.includes("--help")) {
  console.log(HELP);
} else if (faults.length > 0) {
  console.error(`${faults.join("\n")}\nNothing was changed.\n\n${HELP}`);
  process.exitCode = 2;
} else {
  writeNextVersion(changes);
  console.log(`Wrote packages/dictionary/lists/${version}/changes.txt:\n`);
  for (const change of changes) console.log(`  ${writtenChange(change)}`);
  console.log(`\nCommit it, then deploy or restart. Days not yet dealt will use ${version}.`);
}
