/** Runs one search off the main thread, and is then terminated. */
import { bestLine, pointsLeft, review } from "@wordhand/engine/review";
import { isUnsolved } from "@wordhand/engine/solvers";
import { fetchList } from "../../shared/words/lists.ts";
import type { Job, Report } from "./solving.ts";

const TASKS = { bestLine, pointsLeft, review };

function report(news: Report<unknown>): void {
  postMessage(news);
}

async function run({ task, played, list }: Job): Promise<void> {
  const [words, masked] = await Promise.all([
    fetchList(played.dictionary, list),
    fetchList(played.dictionary, "masked"),
  ]);
  const work = TASKS[task](played, { words, masked });
  let [next, told] = [work.next(), 0];
  for (; !next.done; next = work.next()) {
    if (next.value < told + 0.01) continue;
    told = next.value;
    report({ progress: told });
  }
  const outcome = next.value;
  if (!isUnsolved(outcome)) report({ progress: 1, result: outcome });
  else report({ progress: 1, failure: outcome.detail, code: outcome.code });
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  run(data).catch((error: Error) => report({ progress: 0, failure: error.message }));
});
