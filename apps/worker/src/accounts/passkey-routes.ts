import { readShape } from "@wordhand/engine/files";
import { createRoutes, json, problems, readBody, withBody } from "../http/routes.ts";
import { asCaller, SIGNED_IN } from "../players/session.ts";
import { beginAdding, beginSignIn, finishAdding, finishSignIn, removePasskey } from "./passkeys.ts";
import {
  assertionSchema,
  optionsSchema,
  passkeyParams,
  passkeysSchema,
  registrationSchema,
  signedInSchema,
} from "./schema.ts";

const OPTIONS = json("WebAuthn options, as JSON", optionsSchema);
const PASSKEYS = json("The caller's passkeys, oldest first", passkeysSchema);

export const passkeyRoutes = createRoutes();

passkeyRoutes.openapi(
  {
    method: "post",
    path: "/me/passkeys/options",
    summary: "Begin adding a passkey",
    security: SIGNED_IN,
    responses: { 200: OPTIONS, ...problems(401, 503) },
  },
  async (c) => c.json(await beginAdding(c), 200),
);

passkeyRoutes.openapi(
  withBody(passkeyRoutes, registrationSchema, {
    method: "post",
    path: "/me/passkeys" as const,
    summary: "Add a passkey, which makes a guest an account",
    security: SIGNED_IN,
    responses: { 201: PASSKEYS, ...problems(400, 401, 409, 503) },
  }),
  async (c) => c.json(await finishAdding(c, readShape(registrationSchema, await readBody(c))), 201),
);

passkeyRoutes.openapi(
  {
    method: "get",
    path: "/me/passkeys",
    summary: "The caller's passkeys",
    security: SIGNED_IN,
    responses: { 200: PASSKEYS, ...problems(401, 503) },
  },
  async (c) => {
    const { passkeys } = await asCaller(c, (shard, token) => shard.passkeys(token));
    return c.json({ passkeys }, 200);
  },
);

passkeyRoutes.openapi(
  {
    method: "delete",
    path: "/me/passkeys/{id}",
    summary: "Remove a passkey",
    security: SIGNED_IN,
    request: { params: passkeyParams },
    responses: {
      204: { description: "The caller has no such passkey" },
      ...problems(401, 409, 503),
    },
  },
  async (c) => {
    await removePasskey(c, c.req.valid("param").id);
    return c.body(null, 204);
  },
);

passkeyRoutes.openapi(
  {
    method: "post",
    path: "/sessions/passkey/options",
    summary: "Begin signing in with a passkey",
    responses: { 200: OPTIONS, ...problems(503) },
  },
  async (c) => c.json(await beginSignIn(c), 200),
);

passkeyRoutes.openapi(
  withBody(passkeyRoutes, assertionSchema, {
    method: "post",
    path: "/sessions/passkey" as const,
    summary: "Sign in with a passkey, merging in the caller's guest",
    security: [...SIGNED_IN, {}],
    responses: { 201: json("The new session", signedInSchema), ...problems(400, 401, 503) },
  }),
  async (c) => c.json(await finishSignIn(c, readShape(assertionSchema, await readBody(c))), 201),
);
