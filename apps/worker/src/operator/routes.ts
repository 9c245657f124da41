import { readShape } from "@wordhand/engine/files";
import { z } from "zod";
import { createRoutes, json, problems, readBody, withBody } from "../http/routes.ts";
import { requirePlayer, resetName, setHidden } from "../players/moderation.ts";
import { requireOperator } from "./guard.ts";
import { callOffice } from "./office.ts";
import { overview } from "./overview.ts";
import { hidingSchema, inboxSchema, moderatedSchema, overviewSchema } from "./schema.ts";

const security = [{ operator: [] }];
const request = { params: z.object({ id: z.string() }) };
const REFUSALS = problems(401, 404, 503);
const PLAYER = { 200: json("The player, as they are now", moderatedSchema), ...REFUSALS };

export const operatorRoutes = createRoutes();

operatorRoutes.use("/operator/*", requireOperator);

operatorRoutes.openapi(
  {
    method: "get",
    path: "/operator/overview",
    summary: "Daily players and the health of the jobs",
    security,
    responses: { 200: json("The overview", overviewSchema), ...REFUSALS },
  },
  async (c) => c.json(await overview(c.env), 200),
);

operatorRoutes.openapi(
  {
    method: "get",
    path: "/operator/reports",
    summary: "The feedback and reports that are waiting",
    security,
    responses: { 200: json("The inbox", inboxSchema), ...REFUSALS },
  },
  async (c) => c.json(await callOffice(c.env, (office) => office.inbox()), 200),
);

operatorRoutes.openapi(
  {
    method: "delete",
    path: "/operator/reports/{id}",
    summary: "Delete a report that has been dealt with",
    security,
    request,
    responses: { 204: { description: "It is gone" }, ...REFUSALS },
  },
  async (c) => {
    await callOffice(c.env, (office) => office.removeReport(c.req.valid("param").id));
    return c.body(null, 204);
  },
);

operatorRoutes.openapi(
  {
    method: "get",
    path: "/operator/players/{id}",
    summary: "A player's name, and whether they are hidden",
    security,
    request,
    responses: PLAYER,
  },
  async (c) => c.json(await requirePlayer(c.env, c.req.valid("param").id), 200),
);

operatorRoutes.openapi(
  withBody(operatorRoutes, hidingSchema, {
    method: "put",
    path: "/operator/players/{id}/hidden",
    summary: "Hide a player from public boards, or show them again",
    security,
    request,
    responses: { ...PLAYER, ...problems(400) },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    await setHidden(c.env, id, readShape(hidingSchema, await readBody(c)).hidden);
    return c.json(await requirePlayer(c.env, id), 200);
  },
);

operatorRoutes.openapi(
  {
    method: "delete",
    path: "/operator/players/{id}/name",
    summary: "Replace a player's name with a generated one",
    security,
    request,
    responses: PLAYER,
  },
  async (c) => {
    const { id } = c.req.valid("param");
    await resetName(c.env, id);
    return c.json(await requirePlayer(c.env, id), 200);
  },
);
