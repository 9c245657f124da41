import { LIVE_GAME_IDS } from "@wordhand/engine/games";
import { roundSecondsSchema, USUAL_ROUND_SECONDS } from "@wordhand/engine/rooms";
import { z } from "zod";
import { gameAmong, json, type RouteTable } from "./route.ts";

const roomSchema = z
  .object({ code: z.string(), url: z.url().describe("The page that joins it") })
  .meta({ id: "Room" });

export type RoomLink = z.infer<typeof roomSchema>;

const foundRoomSchema = roomSchema.extend({
  playing: z.boolean().describe("Whether the caller is in a game that is under way there"),
});

export type FoundRoom = z.infer<typeof foundRoomSchema>;

const codeParams = z.object({ code: z.string() });

export const roomRoutes = {
  "POST /rooms": {
    id: "makeRoom",
    summary: "Make a live room, with the caller as its host",
    caller: "player",
    body: z.object({
      game: gameAmong(LIVE_GAME_IDS),
      roundSeconds: roundSecondsSchema.default(USUAL_ROUND_SECONDS),
    }),
    answers: { 201: json("The room", roomSchema) },
  },
  "GET /rooms/{code}": {
    id: "findRoom",
    summary:
      "Whether the caller can join a room. A browser is never told why a socket was refused.",
    caller: "optional",
    params: codeParams,
    answers: { 200: json("The room, which would let them in", foundRoomSchema) },
    refusals: [403, 404, 409],
  },
  "GET /rooms/{code}/socket": {
    id: "joinRoom",
    summary: "A WebSocket that joins a room. With `screen` it only watches, and needs no player.",
    caller: "optional",
    params: codeParams,
    query: z.object({ screen: z.string().optional() }),
    answers: { 101: { description: "The socket, whose first message is the room's state" } },
    refusals: [401, 403, 404, 409],
  },
} satisfies RouteTable;
