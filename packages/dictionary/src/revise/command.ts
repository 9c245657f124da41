/** `npm run words`: writes the next dictionary version, or nothing if any word is at fault. */
import {
  currentLists,
  nextVersion,
  slurs,
  twinWordsAfter,
  writeNextVersion,
  writtenChange,
} from "../lists.ts";
import { CURRENT_VERSION } from "../versions.ts";
import { withFiles } from "./files.ts";
import { plan } from "./plan.ts";

const HELP = `Usage: npm run words -- OPTION WORD... [OPTION WORD...]

  --add         Words to make playable
  --remove      Words to make unplayable
  --everyday    Playable words to count as familiar, when deals are judged
  --unfamiliar  Everyday words to count as familiar no longer
  --mask        Playable words to hide from other players

In place of a word, @FILE stands for all that the file holds.`;

const MOST_SHOWN = 50;

const args = process.argv.slice(2);
const { version, taken } = nextVersion();
const { expanded, unread } = withFiles(args);
const { changes, faults } = plan(
  expanded,
  currentLists(),
  slurs(),
  twinWordsAfter(CURRENT_VERSION),
);
faults.unshift(...unread);
if (taken) faults.push(`lists/${version} exists, but lists/versions.json does not count it.`);

if (args.includes("--help")) {
  console.log(HELP);
} else if (faults.length > 0) {
  console.error(`${faults.join("\n")}\nNothing was changed.\n\n${HELP}`);
  process.exitCode = 2;
} else {
  writeNextVersion(changes);
  console.log(`Wrote packages/dictionary/lists/${version}/changes.txt:\n`);
  for (const change of changes.slice(0, MOST_SHOWN)) console.log(`  ${writtenChange(change)}`);
  if (changes.length > MOST_SHOWN) console.log(`  and ${changes.length - MOST_SHOWN} more`);
  console.log(`\nCommit it, then deploy or restart. Days not yet dealt will use ${version}.`);
}
