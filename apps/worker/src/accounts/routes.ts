import { readShape } from "@wordhand/engine/files";
import { createRoutes, json, problems, readBody, withBody } from "../http/routes.ts";
import { requireName } from "../players/names.ts";
import { nameSchema, playerSchema } from "../players/schema.ts";
import { asCaller, forgetCookie, SIGNED_IN } from "../players/session.ts";
import { exportOf } from "./export.ts";
import { deviceLinkSchema, exportSchema, recoveryCodeSchema } from "./schema.ts";
import { makeDeviceLink, makeRecoveryCode } from "./sign-in.ts";

export const accountRoutes = createRoutes();

accountRoutes.openapi(
  withBody(accountRoutes, nameSchema, {
    method: "patch",
    path: "/me" as const,
    summary: "Choose a display name",
    security: SIGNED_IN,
    responses: { 200: json("The player", playerSchema), ...problems(400, 401, 503) },
  }),
  async (c) => {
    const name = await requireName(readShape(nameSchema, await readBody(c)).name);
    return c.json(await asCaller(c, (shard, token) => shard.changeSelf(token, { name })), 200);
  },
);

accountRoutes.openapi(
  {
    method: "delete",
    path: "/me",
    summary: "Delete the caller, their name on past boards and their share links",
    security: SIGNED_IN,
    responses: { 204: { description: "Deleted" }, ...problems(401, 503) },
  },
  async (c) => {
    await asCaller(c, (shard, token) => shard.changeSelf(token, { deleted: 1 }));
    forgetCookie(c);
    return c.body(null, 204);
  },
);

accountRoutes.openapi(
  {
    method: "get",
    path: "/me/export",
    summary: "Everything that is kept about the caller",
    security: SIGNED_IN,
    responses: { 200: json("A file to save", exportSchema), ...problems(401, 503) },
  },
  async (c) => {
    const headers = { "Content-Disposition": 'attachment; filename="wordhand-data.json"' };
    return c.json(await exportOf(c), 200, headers);
  },
);

accountRoutes.openapi(
  {
    method: "post",
    path: "/me/recovery-code",
    summary: "Create or replace the caller's recovery code, which makes a guest an account",
    security: SIGNED_IN,
    responses: { 201: json("Shown only this once", recoveryCodeSchema), ...problems(401, 503) },
  },
  async (c) => c.json(await makeRecoveryCode(c), 201),
);

accountRoutes.openapi(
  {
    method: "post",
    path: "/me/device-link",
    summary: "A link that signs in one more device, in place of any earlier one",
    security: SIGNED_IN,
    responses: { 201: json("The link", deviceLinkSchema), ...problems(401, 503) },
  },
  async (c) => c.json(await makeDeviceLink(c), 201),
);
