/** What crosses between the edge and a shard as a player signs in or exports their data. */
import { MINUTE_MS } from "../../platform/time.ts";
import type { Shard } from "../shards.ts";
import type { GameDay } from "./days.ts";
import type { GivenReaction } from "./groups.ts";
import type { Passkeys, Player } from "./players.ts";
import type { Standing } from "./progress.ts";

export const MOST_PASSKEYS = 20;

/** How long a device link or a passkey challenge lasts. */
export const SHORT_LIFE_MS = 10 * MINUTE_MS;

export type Passkey = { id: string; publicKey: ArrayBuffer; counter: number };

export interface Secret {
  /** An unsaved recovery code has been shown, and works beside those that it is to replace. */
  kind: "recovery" | "unsaved-recovery" | "device" | "new-passkey" | "sign-in";
  hash: ArrayBuffer;
}

/** A secret as it is used. Only the same `claim` can use it again, and not for long. */
export interface SecretUse extends Secret {
  claim: ArrayBuffer;
}

/** How a player gets in. The Worker has checked a passkey's signature, and spent its challenge. */
export type Proof =
  | { by: "code"; hash: ArrayBuffer; next: ArrayBuffer }
  | { by: "link"; link: SecretUse }
  | { by: "passkey"; player: string; passkey: Passkey };

export interface TokenHolder {
  player: Player;
  is: "guest" | "account" | "deleted";
}

/** A token's shard and the bytes of its hash. It may turn out not to be a guest's. */
export interface GuestToken {
  shard: Shard;
  hash: number[];
}

/** A sign-in: the hash of its new token, and whoever the device was playing as before. */
export interface NewSession {
  token: ArrayBuffer;
  guest?: GuestToken;
}

/** The part of a player's data export that their shard gives in one call. */
export interface AccountExport extends Passkeys {
  player: Player & { createdAt: string };
  sessions: { createdAt: string }[];
  standing: Standing;
  begun: (GameDay & { id: string; receivedAt: string })[];
  givenUp: (GameDay & { receivedAt: string })[];
  friends: string[];
  reactions: GivenReaction[];
}
