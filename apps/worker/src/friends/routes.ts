import { createRoutes, json, problems } from "../http/routes.ts";
import { SIGNED_IN } from "../players/session.ts";
import { acceptInvite, listFriends, previewInvite, removeFriend } from "./befriend.ts";
import { friendInviteSchema, friendParams, friendsSchema, inviteParams } from "./schema.ts";

const FRIENDS = { 200: json("The friends and the invite", friendsSchema), ...problems(401, 503) };

export const friendRoutes = createRoutes();

friendRoutes.openapi(
  {
    method: "get",
    path: "/friends",
    summary: "The caller's friends, and the link that makes more",
    security: SIGNED_IN,
    responses: FRIENDS,
  },
  async (c) => c.json(await listFriends(c), 200),
);

friendRoutes.openapi(
  {
    method: "post",
    path: "/friends/invite",
    summary: "Replace the caller's invite link",
    security: SIGNED_IN,
    responses: FRIENDS,
  },
  async (c) => c.json(await listFriends(c, { renew: true }), 200),
);

friendRoutes.openapi(
  {
    method: "delete",
    path: "/friends/{player}",
    summary: "End a friendship, for both",
    security: SIGNED_IN,
    request: { params: friendParams },
    responses: { 204: { description: "They are not friends" }, ...problems(401, 503) },
  },
  async (c) => {
    await removeFriend(c, c.req.valid("param").player);
    return c.body(null, 204);
  },
);

friendRoutes.openapi(
  {
    method: "get",
    path: "/friend-invites/{invite}",
    summary: "Whose invite this is",
    security: [...SIGNED_IN, {}],
    request: { params: inviteParams },
    responses: { 200: json("The inviter", friendInviteSchema), ...problems(404, 503) },
  },
  async (c) => c.json(await previewInvite(c, c.req.valid("param").invite), 200),
);

friendRoutes.openapi(
  {
    method: "post",
    path: "/friend-invites/{invite}",
    summary: "Become friends with the player whose invite this is",
    security: SIGNED_IN,
    request: { params: inviteParams },
    responses: { 200: json("The friend", friendInviteSchema), ...problems(401, 404, 409, 503) },
  },
  async (c) => c.json(await acceptInvite(c, c.req.valid("param").invite), 200),
);
