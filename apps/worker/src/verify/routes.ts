import { VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { isRefusal, replay } from "@wordhand/engine";
import { ofAnyGame, readReplay, replaySchema } from "@wordhand/engine/files";
import { GAMES } from "@wordhand/engine/games";
import { z } from "zod";
import { IllegalGame } from "../http/problem.ts";
import { createRoutes, json, problems, readBody, withBody } from "../http/routes.ts";

const verdictSchema = z
  .object({
    valid: z.literal(true),
    score: z.int(),
    working: z.array(ofAnyGame("step")).readonly(),
  })
  .meta({ id: "Verdict" });

export const verifyRoutes = createRoutes();

verifyRoutes.openapi(
  withBody(verifyRoutes, replaySchema, {
    method: "post",
    path: "/verify",
    summary: "Judge a replay, storing nothing",
    responses: { 200: json("A legal game", verdictSchema), ...problems(400, 413, 422) },
  }),
  async (c) => {
    const { game, deal, moves, dictionary } = readReplay(await readBody(c), VERSIONS);
    const outcome = replay(GAMES[game], deal, moves, lexicon(dictionary));
    if (isRefusal(outcome)) throw new IllegalGame(outcome);
    return c.json({ valid: true as const, score: outcome.score, working: outcome.steps }, 200);
  },
);
