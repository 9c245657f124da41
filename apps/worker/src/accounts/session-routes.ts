import { readShape } from "@wordhand/engine/files";
import {
  createRoutes,
  json,
  problems,
  type RouteContext,
  readBody,
  withBody,
} from "../http/routes.ts";
import { playerSchema } from "../players/schema.ts";
import { asCaller, callerToken, forgetCookie, SIGNED_IN, withToken } from "../players/session.ts";
import { type Code, codeSchema, recoveredSchema, signedInSchema } from "./schema.ts";
import { previewDeviceLink, signInByDeviceLink, signInByRecoveryCode } from "./sign-in.ts";

const REFUSALS = problems(400, 401, 503);
const SIGNED_OUT = { description: "Signed out" };

async function readCode(c: RouteContext): Promise<Code> {
  return readShape(codeSchema, await readBody(c));
}

export const sessionRoutes = createRoutes();

sessionRoutes.openapi(
  withBody(sessionRoutes, codeSchema, {
    method: "post",
    path: "/sessions/recovery" as const,
    summary: "Sign in with a recovery code, merging in the caller's guest",
    security: [...SIGNED_IN, {}],
    responses: { 201: json("The new session, and the next code", recoveredSchema), ...REFUSALS },
  }),
  async (c) => c.json(await signInByRecoveryCode(c, await readCode(c)), 201),
);

sessionRoutes.openapi(
  withBody(sessionRoutes, codeSchema, {
    method: "post",
    path: "/sessions/device/preview" as const,
    summary: "Whom a device link would sign in, without using it up",
    responses: { 200: json("The player", playerSchema), ...REFUSALS },
  }),
  async (c) => c.json(await previewDeviceLink(c, await readCode(c)), 200),
);

sessionRoutes.openapi(
  withBody(sessionRoutes, codeSchema, {
    method: "post",
    path: "/sessions/device" as const,
    summary: "Sign in with a device link's code, merging in the caller's guest",
    security: [...SIGNED_IN, {}],
    responses: { 201: json("The new session", signedInSchema), ...REFUSALS },
  }),
  async (c) => c.json(await signInByDeviceLink(c, await readCode(c)), 201),
);

sessionRoutes.openapi(
  {
    method: "delete",
    path: "/sessions/current",
    summary: "Sign out here",
    security: [...SIGNED_IN, {}],
    responses: { 204: SIGNED_OUT, ...problems(503) },
  },
  async (c) => {
    await withToken(c, callerToken(c), (shard, token) => shard.signOut(token));
    forgetCookie(c);
    return c.body(null, 204);
  },
);

sessionRoutes.openapi(
  {
    method: "delete",
    path: "/sessions",
    summary: "Sign out everywhere",
    security: SIGNED_IN,
    responses: { 204: SIGNED_OUT, ...problems(401, 503) },
  },
  async (c) => {
    await asCaller(c, (shard, token) => shard.signOutEverywhere(token));
    forgetCookie(c);
    return c.body(null, 204);
  },
);
