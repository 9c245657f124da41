import { z } from "zod";
import { playerSchema } from "../../rpc/shapes/players.ts";
import { inviteParams, json, type RouteTable } from "./route.ts";

const friendsSchema = z
  .object({ friends: z.array(playerSchema), inviteUrl: z.url() })
  .meta({ id: "Friends" });

const friendInviteSchema = z
  .object({
    player: playerSchema.describe("Whose invite it is"),
    relation: z.enum(["none", "friend", "self"]).describe("What they are to the caller"),
  })
  .meta({ id: "FriendInvite" });

export type Friends = z.infer<typeof friendsSchema>;
export type FriendInvite = z.infer<typeof friendInviteSchema>;

const FRIENDS = json("The friends and the invite", friendsSchema);

export const friendRoutes = {
  "GET /friends": {
    id: "listFriends",
    summary: "The caller's friends, and the link that makes more",
    caller: "player",
    answers: { 200: FRIENDS },
  },
  "POST /friends/invite": {
    id: "renewFriendInvite",
    summary: "Replace the caller's invite link",
    caller: "player",
    answers: { 200: FRIENDS },
  },
  "DELETE /friends/{player}": {
    id: "removeFriend",
    summary: "End a friendship, for both",
    caller: "player",
    params: z.object({ player: z.string() }),
    answers: { 204: { description: "They are not friends" } },
  },
  "GET /friend-invites/{invite}": {
    id: "previewFriendInvite",
    summary: "Whose invite this is",
    caller: "optional",
    params: inviteParams,
    answers: { 200: json("The inviter", friendInviteSchema) },
    refusals: [404],
  },
  "POST /friend-invites/{invite}": {
    id: "acceptFriendInvite",
    heavy: true,
    summary: "Become friends with the player whose invite this is",
    caller: "player",
    params: inviteParams,
    answers: { 200: json("The friend", friendInviteSchema) },
    refusals: [404, 409],
  },
} satisfies RouteTable;
