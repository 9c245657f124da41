import { z } from "zod";
import type { Day } from "../core/days.ts";
import { isRefusal, type WordJudge } from "../core/game.ts";
import { replay } from "../core/replay.ts";
import { type AnyDeal, GAME_IDS, GAMES, type GameId } from "../games/index.ts";
import { readReplayJson } from "./json.ts";
import { type Refused, refused, Unreadable } from "./refusals.ts";
import { type ReplayFile, readReplay } from "./replay-file.ts";
import { ofAnyGame, SCHEMAS } from "./schemas.ts";

export const acceptedSchema = z
  .object({
    valid: z.literal(true),
    game: z.enum(GAME_IDS),
    score: z.int(),
    won: z.int().optional().describe("The hands won, in Joker Run"),
    deal: z
      .enum(["daily", "file"])
      .describe("Whether the deal was checked as that of the replay's `day`, or taken on trust"),
    working: z.array(ofAnyGame("step")).readonly(),
  })
  .meta({ id: "Verdict" });

export type Accepted = z.infer<typeof acceptedSchema>;
export type Verdict = Accepted | Refused;

/** Where the words and the published deals come from. */
interface Sources<Dictionary extends string> {
  dictionaries: readonly Dictionary[];
  words(dictionary: Dictionary): WordJudge | Promise<WordJudge>;
  /** A day's published deal. Without one, or if this fails, the deal is taken from the file. */
  daily?(on: { game: GameId; day: Day }): Promise<Published | null | undefined>;
}

interface Published {
  deal: AnyDeal;
  dictionary: string;
}

async function isDaily(
  { game, day, deal, dictionary }: ReplayFile,
  sources: Pick<Sources<string>, "daily">,
): Promise<boolean> {
  const published = day && (await sources.daily?.({ game, day }).catch(() => null));
  if (!published || published.dictionary !== dictionary) return false;
  // Read as the file's was, so that the two have their keys in one order.
  return JSON.stringify(SCHEMAS[game].deal.parse(published.deal)) === JSON.stringify(deal);
}

async function judge<Dictionary extends string>(
  file: ReplayFile<Dictionary>,
  sources: Sources<Dictionary>,
): Promise<Verdict> {
  const { game } = file;
  const outcome = replay(GAMES[game], file.deal, file.moves, await sources.words(file.dictionary));
  if (isRefusal(outcome)) return refused(outcome);
  const deal = (await isDaily(file, sources)) ? "daily" : "file";
  const { score, won, steps } = outcome;
  return { valid: true, game, score, won, deal, working: steps };
}

/** `answer` is the verdict's JSON. `file` is what was read, for playing back, if anything was. */
export type Judged<Dictionary extends string = string> =
  { answer: Verdict; file: ReplayFile<Dictionary> } | { answer: Refused; file?: undefined };

/** Judges a saved replay, for the API, the command and the Verify page alike. */
export async function judgeReplay<Dictionary extends string>(
  bytes: Uint8Array,
  sources: Sources<Dictionary>,
): Promise<Judged<Dictionary>> {
  try {
    const file = readReplay(readReplayJson(bytes), sources.dictionaries);
    return { answer: await judge(file, sources), file };
  } catch (error) {
    if (error instanceof Unreadable) return { answer: refused(error) };
    throw error;
  }
}
