import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import vectors from "../../../../tests/vectors/replays.json" with { type: "json" };
import { readReplay } from "../files/index.ts";
import { GAMES } from "../games/index.ts";
import { isRefusal, replay } from "../index.ts";

test.each([
  ["decks", 89],
  ["cardwords", 59],
])("the vectors hold every case for %s", (game, count) => {
  expect(vectors.filter((vector) => vector.replay.game === game)).toHaveLength(count);
});

test.each(vectors)("vector %# is judged $expect", (vector) => {
  const { game, deal, moves, dictionary } = readReplay(vector.replay, ["en-GB-1"]);
  const outcome = replay(GAMES[game], deal, moves, lexicon(dictionary));
  expect(
    isRefusal(outcome)
      ? { valid: false, code: outcome.code, move: outcome.move }
      : { valid: true, score: outcome.score },
  ).toEqual(vector.expect);
});
