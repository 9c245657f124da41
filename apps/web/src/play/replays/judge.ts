import "./judge-setup.ts";
import { VERSIONS, type Version } from "@wordhand/dictionary";
import { type Judged, judgeReplay } from "@wordhand/engine/files";
import { type AnyState, GAMES, positionOf } from "@wordhand/engine/games";
import { api } from "../../shared/server/api.ts";
import { fetchList } from "../../shared/words/lists.ts";

/** Far more than any replay, and little enough that a dropped video does no harm. */
const MOST_BYTES_READ = 2 ** 20;

export type Judgement = Judged<Version> & {
  /** The legal moves, masked, since the file may be anyone's. */
  steps: AnyState["steps"];
};

/** Judges a file in the browser. The server is asked only for the deal of the day that it names. */
export async function judge(source: Blob): Promise<Judgement> {
  const bytes = new Uint8Array(await source.slice(0, MOST_BYTES_READ).arrayBuffer());
  const judged = await judgeReplay(bytes, {
    dictionaries: VERSIONS,
    words: (version) => fetchList(version, "words"),
    daily: (on) => api("GET /daily/{game}/{day}", on),
  });
  const { answer, file } = judged;
  if (!file) return { ...judged, steps: [] };
  const moves = answer.valid ? file.moves : file.moves.slice(0, answer.move);
  const masked = await fetchList(file.dictionary, "masked");
  return { ...judged, steps: GAMES[file.game].mask(positionOf({ ...file, moves }).steps, masked) };
}
