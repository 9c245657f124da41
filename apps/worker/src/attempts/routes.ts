import { readShape } from "@wordhand/engine/files";
import { GAMES } from "@wordhand/engine/games";
import { z } from "zod";
import { requireDeal } from "../deals/find.ts";
import { dayParams } from "../deals/schema.ts";
import {
  createRoutes,
  json,
  problems,
  readBody,
  readParams,
  unvalidated,
  withBody,
} from "../http/routes.ts";
import { asCaller, SIGNED_IN } from "../players/session.ts";
import { attemptParams, attemptSchema, receiptSchema, SUBMISSIONS } from "./schema.ts";
import { submitAttempt } from "./submit.ts";

export const attemptRoutes = createRoutes();

attemptRoutes.openapi(
  unvalidated(
    attemptRoutes,
    withBody(attemptRoutes, z.union(Object.values(SUBMISSIONS)), {
      method: "put",
      path: "/daily/{game}/{day}/attempts/{id}" as const,
      summary: "Submit a finished game, under a UUID of the caller's choosing",
      security: SIGNED_IN,
      request: { params: attemptParams },
      responses: {
        200: json("The same moves were recorded before", receiptSchema),
        201: json("Verified and stored", receiptSchema),
        ...problems(400, 401, 404, 409, 413, 422, 429, 503),
      },
    }),
  ),
  async (c) => {
    const params = readParams(c, attemptParams);
    const { moves } = readShape(SUBMISSIONS[params.game], await readBody(c));
    const { receipt, created } = await submitAttempt(c, { ...params, moves });
    return c.json(receipt, created ? 201 : 200);
  },
);

attemptRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}/attempts",
    summary: "The caller's own attempts, oldest first",
    security: SIGNED_IN,
    request: { params: dayParams },
    responses: {
      200: json("The attempts", z.object({ attempts: z.array(attemptSchema) })),
      ...problems(400, 401, 404, 503),
    },
  },
  async (c) => {
    const on = c.req.valid("param");
    await requireDeal(c.env, on);
    const stored = await asCaller(c, (shard, token) => shard.attempts(token, on));
    const attempts = stored.map(({ id, score, ranked, log }) => {
      return { id, score, ranked: ranked === 1, moves: GAMES[on.game].unpack(log) };
    });
    return c.json({ attempts }, 200);
  },
);
