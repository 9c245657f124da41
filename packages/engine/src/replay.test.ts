import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import vectors from "../../../tests/vectors/replays.json";
import { readReplay } from "./files/index.ts";
import { GAMES } from "./games.ts";
import { isRefusal, replay } from "./index.ts";

const cases = vectors.filter((vector) => vector.replay.game in GAMES);

test("all 89 Daily Challenge vectors are run", () => {
  expect(cases.filter((vector) => vector.replay.game === "decks")).toHaveLength(89);
});

test.each(cases)("vector %# is judged $expect", (vector) => {
  const { game, deal, moves, dictionary } = readReplay(vector.replay, ["en-GB-1"]);
  const outcome = replay(GAMES[game], deal, moves, lexicon(dictionary));
  expect(
    isRefusal(outcome)
      ? { valid: false, code: outcome.code, move: outcome.move }
      : { valid: true, score: outcome.score },
  ).toEqual(vector.expect);
});
