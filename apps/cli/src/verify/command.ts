import { parseArgs } from "node:util";
import { VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { verdict } from "@wordhand/engine/files";
import { usageError } from "../failure.ts";
import { readInput } from "../input.ts";
import { report } from "./report.ts";

function readArgs(args: string[]): { path: string; json: boolean } {
  const { tokens, positionals, values } = parseArgs({ args, strict: false, tokens: true });
  const unknown = tokens.find((token) => token.kind === "option" && args[token.index] !== "--json");
  if (unknown) throw usageError(`verify has no option "${args[unknown.index]}".`);
  const [path, ...others] = positionals;
  if (path === undefined) throw usageError("Name a replay file to verify, or - for stdin.");
  if (others.length > 0) throw usageError(`verify takes one file, not ${positionals.length}.`);
  return { path, json: "json" in values };
}

export async function run(args: string[]): Promise<void> {
  const { path, json } = readArgs(args);
  const bytes = await readInput(path);
  const judged = await verdict(bytes, { dictionaries: VERSIONS, words: lexicon });
  console.log(json ? JSON.stringify(judged.answer, null, 2) : report(judged));
  if (!judged.answer.valid) process.exitCode = 1;
}
