import { attemptParams } from "../attempts/schema.ts";
import { recentBoard } from "../boards/recent.ts";
import { requireDeal } from "../deals/find.ts";
import { Problem } from "../http/problem.ts";
import { createRoutes, json, problems } from "../http/routes.ts";
import { asCaller, SIGNED_IN } from "../players/session.ts";
import { newKey } from "../shards/keys.ts";
import { pageUrl } from "./links.ts";
import { resultOfEntry, resultOfLink } from "./results.ts";
import { entryParams, resultSchema, shareLinkSchema, shareParams } from "./schema.ts";

export const shareRoutes = createRoutes();

shareRoutes.openapi(
  {
    method: "post",
    path: "/daily/{game}/{day}/attempts/{id}/share",
    summary: "The public page of one of the caller's attempts, the same each time",
    security: SIGNED_IN,
    request: { params: attemptParams },
    responses: { 200: json("The link", shareLinkSchema), ...problems(400, 401, 404, 503) },
  },
  async (c) => {
    const attempt = c.req.valid("param");
    await requireDeal(c.env, attempt);
    const { id } = await asCaller(c, (shard, token, home) =>
      shard.shareAttempt(token, attempt, newKey(home.number, "id")),
    );
    if (!id) throw new Problem("not-found", "You have no such attempt. Submit it, then share it.");
    return c.json({ url: pageUrl(c, id) }, 200);
  },
);

shareRoutes.openapi(
  {
    method: "get",
    path: "/shares/{id}",
    summary: "A shared result: its outline, and the whole game once the day has closed",
    request: { params: shareParams },
    responses: { 200: json("The result", resultSchema), ...problems(404, 503) },
  },
  async (c) => c.json(await resultOfLink(c.env, c.req.valid("param").id), 200),
);

shareRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}/leaderboard/{player}",
    summary: "The best game of a player who is listed on a closed day's board",
    request: { params: entryParams },
    responses: { 200: json("The result", resultSchema), ...problems(400, 404, 503) },
  },
  async (c) => {
    const { player, ...on } = c.req.valid("param");
    const { board } = await recentBoard(c, await requireDeal(c.env, on));
    return c.json(await resultOfEntry(c.env, on, { player, board }), 200);
  },
);
