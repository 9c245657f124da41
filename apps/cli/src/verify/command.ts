import { VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { judgeReplay } from "@wordhand/engine/files";
import { fileAndFlags } from "../arguments.ts";
import { readInput } from "../input.ts";
import { report } from "./report.ts";

export async function run(args: string[]): Promise<void> {
  const { path, flags } = fileAndFlags("verify", args, ["json"]);
  const bytes = await readInput(path);
  const judged = await judgeReplay(bytes, { dictionaries: VERSIONS, words: lexicon });
  console.log(flags.has("json") ? JSON.stringify(judged.answer, null, 2) : report(judged));
  if (!judged.answer.valid) process.exitCode = 1;
}
