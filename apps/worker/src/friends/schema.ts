import { z } from "zod";
import { playerSchema } from "../players/schema.ts";

export const inviteParams = z.object({ invite: z.string() });
export const friendParams = z.object({ player: z.string() });

export const friendsSchema = z
  .object({ friends: z.array(playerSchema), inviteUrl: z.url() })
  .meta({ id: "Friends" });

export const friendInviteSchema = z
  .object({
    player: playerSchema.describe("Whose invite it is"),
    relation: z.enum(["none", "friend", "self"]).describe("What they are to the caller"),
  })
  .meta({ id: "FriendInvite" });

export type Friends = z.infer<typeof friendsSchema>;
export type FriendInvite = z.infer<typeof friendInviteSchema>;
