import { createRoutes, json, problems } from "../http/routes.ts";
import { createGuest, profileOf } from "./guests.ts";
import { guestSchema, meSchema } from "./schema.ts";
import { callerToken, cookieToken, keepInCookie, SIGNED_IN } from "./session.ts";

export const playerRoutes = createRoutes();

playerRoutes.openapi(
  {
    method: "post",
    path: "/players",
    summary: "Create a guest",
    responses: { 201: json("The guest and their token", guestSchema), ...problems(503) },
  },
  async (c) => c.json(await createGuest(c), 201),
);

playerRoutes.openapi(
  {
    method: "get",
    path: "/me",
    summary: "Who the caller is",
    security: [...SIGNED_IN, {}],
    responses: { 200: json("The player, who is null for a stranger", meSchema), ...problems(503) },
  },
  async (c) => {
    const token = callerToken(c);
    const profile = await profileOf(c, token);
    if (profile && token && token === cookieToken(c)) keepInCookie(c, token);
    return c.json(profile ?? { player: null }, 200);
  },
);
