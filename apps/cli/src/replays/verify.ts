import { VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { handsWon, positionAfter, writtenPoints } from "@wordhand/engine";
import {
  type Accepted,
  type Judged,
  judgeReplay,
  type Refused,
  type ReplayFile,
} from "@wordhand/engine/files";
import { GAMES } from "@wordhand/engine/games";
import { fileAndFlags, readInput } from "../terminal/input.ts";
import { workingText } from "./working.ts";

function accepted({ game, score, won, working }: Accepted, { day }: ReplayFile): string[][] {
  const claim = day ? `the real deal of ${day}` : "a real day's";
  const hands = handsWon(GAMES[game], won);
  return [
    workingText(GAMES[game].working(working)),
    [
      `Valid: a legal ${GAMES[game].title} game, scoring ${writtenPoints(score)}.${hands ? ` ${hands} won.` : ""}`,
      `The deal was taken from the file. Offline, it cannot be checked as ${claim}.`,
    ],
  ];
}

/** The working as far as the game was legal, then the move that is not. */
function illegal({ code, detail, move = 0 }: Refused, file: ReplayFile): string[][] {
  const game = GAMES[file.game];
  const { steps } = positionAfter(game, file.deal, file.moves.slice(0, move));
  const culprit = file.moves[move];
  return [
    workingText(game.working(steps)),
    [
      `Refused at move ${move + 1} (${code}): ${detail}`,
      ...(culprit ? [`  moves[${move}] is ${JSON.stringify(culprit)}`] : []),
    ],
  ];
}

/** A verdict for a person to read. */
function report({ answer, file }: Judged): string {
  if (!file) return `Not a readable replay (${answer.code}): ${answer.detail}`;
  return (answer.valid ? accepted(answer, file) : illegal(answer, file))
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export async function run(args: string[]): Promise<void> {
  const { path, flags } = fileAndFlags("verify", args, ["json"]);
  const bytes = await readInput(path);
  const judged = await judgeReplay(bytes, { dictionaries: VERSIONS, words: lexicon });
  console.log(flags.has("json") ? JSON.stringify(judged.answer, null, 2) : report(judged));
  if (!judged.answer.valid) process.exitCode = 1;
}
