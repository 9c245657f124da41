import type { Handlers } from "../http/routes.ts";
import { asCaller } from "../http/session.ts";
import { changeGuest, keptGuests } from "../players/guests.ts";
import { exportOf } from "./export.ts";
import { beginAdding, beginSignIn, finishAdding, finishSignIn, removePasskey } from "./passkeys.ts";
import {
  makeDeviceLink,
  makeRecoveryCode,
  markCodeSaved,
  previewDeviceLink,
  signInByDeviceLink,
  signInByRecoveryCode,
  signOut,
} from "./sign-in.ts";

export const accountHandlers = {
  "GET /me/export": async (c) => {
    const data = await exportOf(c);
    c.header("Content-Disposition", 'attachment; filename="wordhand-data.json"');
    return data;
  },
  "POST /me/recovery-code": makeRecoveryCode,
  "POST /me/recovery-code/saved": (c, { body }) => markCodeSaved(c, body.code),
  "POST /me/device-link": makeDeviceLink,
  "POST /me/passkeys/options": beginAdding,
  "POST /me/passkeys": (c, { body }) => finishAdding(c, body),
  "GET /me/passkeys": async (c) => {
    const { passkeys } = await asCaller(c, (shard, token) => shard.passkeys(token));
    return { passkeys };
  },
  "DELETE /me/passkeys/{id}": (c, { params }) => removePasskey(c, params.id),
  "POST /sessions/passkey/options": beginSignIn,
  "POST /sessions/passkey": (c, { body }) => finishSignIn(c, body),
  "POST /sessions/recovery": (c, { body }) => signInByRecoveryCode(c, body),
  "POST /sessions/device/preview": (c, { body }) => previewDeviceLink(c, body),
  "POST /sessions/device": (c, { body }) => signInByDeviceLink(c, body),
  "GET /guests": async (c) => ({
    guests: (await keptGuests(c)).map(({ player }) => player),
  }),
  "POST /guests": (c, { body }) => changeGuest(c, body.player),
  "DELETE /sessions/current": (c) => signOut(c, "here"),
  "DELETE /sessions": (c) => signOut(c, "everywhere"),
} satisfies Partial<Handlers>;
