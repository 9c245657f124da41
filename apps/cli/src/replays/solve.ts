import { type ListName, VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { positionAfter } from "@wordhand/engine";
import {
  REFUSAL_TITLES,
  type Refused,
  type ReplayFile,
  readDeal,
  readReplayJson,
  refused,
  Unreadable,
} from "@wordhand/engine/files";
import { GAMES } from "@wordhand/engine/games";
import { isUnsolved, runToEnd, solve, type Unsolved } from "@wordhand/engine/solvers";
import { fileAndFlags, readInput } from "../terminal/input.ts";
import { workingText } from "./working.ts";

/** A replay with its score, or problem details as `verify` gives them. */
type Answer = (ReplayFile & { score: number }) | Refused | (Omit<Refused, "code"> & Unsolved);

function answerFor(bytes: Uint8Array, list: ListName): Answer {
  try {
    const file = readDeal(readReplayJson(bytes), VERSIONS);
    const start = GAMES[file.game].start(file.deal);
    const best = runToEnd(solve(file.game, start, lexicon(file.dictionary, list)));
    if (isUnsolved(best)) {
      const status = best.code === "unsupported" ? 400 : 422;
      return { title: REFUSAL_TITLES[status], status, ...best };
    }
    return { ...file, moves: best.moves, score: best.score };
  } catch (error) {
    if (error instanceof Unreadable) return refused(error);
    throw error;
  }
}

function report(answer: Answer, list: ListName): string {
  if ("code" in answer) return `Not solved (${answer.code}): ${answer.detail}`;
  const game = GAMES[answer.game];
  const { steps } = positionAfter(game, answer.deal, answer.moves);
  const kind = list === "everyday" ? "best game in everyday words" : "perfect game";
  return [...workingText(game.working(steps)), "", `The ${kind} scores ${answer.score}.`].join(
    "\n",
  );
}

export async function run(args: string[]): Promise<void> {
  const { path, flags } = fileAndFlags("solve", args, ["everyday", "json"]);
  const list = flags.has("everyday") ? "everyday" : "words";
  const answer = answerFor(await readInput(path), list);
  console.log(flags.has("json") ? JSON.stringify(answer, null, 2) : report(answer, list));
  if ("code" in answer) process.exitCode = 1;
}
