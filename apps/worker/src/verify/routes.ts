import { VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { acceptedSchema, judgeReplay, replaySchema } from "@wordhand/engine/files";
import { findDeal } from "../deals/find.ts";
import { RefusedGame } from "../http/problem.ts";
import { bodyBytes, createRoutes, json, problems, withBody } from "../http/routes.ts";
import { within } from "../platform/call.ts";
import { orLogged } from "../platform/log.ts";

const DEAL_PATIENCE_MS = 2500;

export const verifyRoutes = createRoutes();

verifyRoutes.openapi(
  withBody(verifyRoutes, replaySchema, {
    method: "post",
    path: "/verify",
    summary: "Judge a replay, storing nothing",
    responses: { 200: json("A legal game", acceptedSchema), ...problems(400, 413, 422) },
  }),
  async (c) => {
    const { answer } = await judgeReplay(await bodyBytes(c), {
      dictionaries: VERSIONS,
      words: lexicon,
      daily: (on) => orLogged("verify-deal", () => within(DEAL_PATIENCE_MS, findDeal(c.env, on))),
    });
    if (!answer.valid) throw new RefusedGame(answer);
    return c.json(answer, 200);
  },
);
