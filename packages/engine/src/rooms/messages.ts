/** What is sent each way on a room's socket, as JSON text. */
import { z } from "zod";
import { readJson } from "../files/json.ts";
import { Unreadable } from "../files/refusals.ts";
import { compiled, readShape, SCHEMAS } from "../files/schemas.ts";
import { byGame, LIVE_GAME_IDS, type LiveGameId } from "../games/index.ts";
import { REACTION_IDS, type Reaction } from "../sharing/reactions.ts";
import type { Action } from "./reducer.ts";
import { ROUND_SECONDS } from "./room.ts";
import type { RoomView } from "./view.ts";

export type ClientMessage =
  | Action
  | { readonly type: "react"; readonly reaction: Reaction }
  /** Asks for the state again. */
  | { readonly type: "sync" }
  /** Asks for the result of the game before this one. */
  | { readonly type: "previous" }
  | { readonly type: "ping" };

export interface Refused {
  readonly type: "refused";
  readonly code: string;
  readonly detail: string;
}

export type ServerMessage =
  | RoomView
  | Refused
  | { readonly type: "previous"; readonly state: RoomView | null }
  | { readonly type: "reaction"; readonly player: string; readonly reaction: Reaction }
  | { readonly type: "pong" };

export const roundSecondsSchema = z.literal(ROUND_SECONDS, "must be 60, 120 or 180");

const count = z.int("must be a whole number").min(0, "must not be negative");

const MESSAGES = byGame((game) => {
  const offer = { index: count, move: SCHEMAS[game].move, number: count.optional() };
  const settings = {
    game: z.enum(LIVE_GAME_IDS, `must be one of ${LIVE_GAME_IDS.join(", ")}`).optional(),
    roundSeconds: roundSecondsSchema.optional(),
  };
  const reaction = z.enum(REACTION_IDS, `must be one of ${REACTION_IDS.join(", ")}`);
  const messages = [
    z.object({ type: z.literal("move"), ...offer }),
    z.object({ type: z.literal("draft"), ...offer }),
    z.object({ type: z.literal("finish"), ...offer }),
    z.object({ type: z.literal("ready"), index: count }),
    z.object({ type: z.literal("start") }),
    z.object({ type: z.literal("settings"), ...settings }),
    z.object({ type: z.literal("go-on") }),
    z.object({ type: z.literal("door"), closed: z.boolean("must be true or false") }),
    z.object({ type: z.literal("remove"), player: z.string() }),
    z.object({ type: z.literal("react"), reaction }),
    z.object({ type: z.literal("sync") }),
    z.object({ type: z.literal("previous") }),
    z.object({ type: z.literal("ping") }),
  ] as const;
  return compiled(z.discriminatedUnion("type", messages, "must be a message that a room knows"));
});

/** A message to a room that is playing `game`, or the answer to one that cannot be read. */
export function readMessage(game: LiveGameId, data: string | ArrayBuffer): ClientMessage | Refused {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data);
  try {
    return readShape<ClientMessage>(MESSAGES[game], readJson(bytes));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { type: "refused", code: error.code, detail: error.message };
  }
}
