/** Signing in and out, and the ways to do it: passkeys, recovery codes and device links. */
import { z } from "zod";
import { passkeysSchema, playerSchema } from "../../rpc/shapes/players.ts";
import { guestSchema } from "./players.ts";
import { idParams, json, type RouteTable } from "./route.ts";

const codeSchema = z.object({
  code: z.string(),
  requestId: z
    .guid("must be a UUID")
    .optional()
    .describe("A secret UUID with which this request can be repeated if its answer is lost"),
});

const guestChoiceSchema = z.object({
  keepGuest: z
    .boolean()
    .optional()
    .describe("Leaves the caller's guest unmerged. A browser has them back once it signs out."),
});

const recoverySchema = codeSchema.pick({ code: true }).extend(guestChoiceSchema.shape);

const signedInSchema = guestSchema.meta({ id: "SignedIn" });
const recoveryCodeSchema = z.object({ recoveryCode: z.string() });
const recoveredSchema = guestSchema.extend(recoveryCodeSchema.shape);
const deviceLinkSchema = z.object({
  url: z.url(),
  code: z.string().describe("The link's code, short enough to type"),
  expiresAt: z.iso.datetime(),
});

const passkeyOptionsSchema = z.looseObject({ challenge: z.string() });

const credentialSchema = z.object({
  id: z.string(),
  rawId: z.string(),
  type: z.literal("public-key"),
});

const registrationSchema = credentialSchema.extend({
  response: z.object({ clientDataJSON: z.string(), attestationObject: z.string() }),
});

const assertionSchema = credentialSchema.extend({
  ...guestChoiceSchema.shape,
  response: z.object({
    clientDataJSON: z.string(),
    authenticatorData: z.string(),
    signature: z.string(),
    userHandle: z.string(),
  }),
});

export type Code = z.infer<typeof codeSchema>;
export type GuestChoice = z.infer<typeof guestChoiceSchema>;
export type Recovery = z.infer<typeof recoverySchema>;
export type SignedIn = z.infer<typeof signedInSchema>;
export type RecoveryCode = z.infer<typeof recoveryCodeSchema>;
export type Recovered = z.infer<typeof recoveredSchema>;
export type DeviceLink = z.infer<typeof deviceLinkSchema>;
export type Registration = z.infer<typeof registrationSchema>;
export type Assertion = z.infer<typeof assertionSchema>;
export type PasskeyOptions = z.infer<typeof passkeyOptionsSchema>;

const OPTIONS = json("WebAuthn options, as JSON", passkeyOptionsSchema);
const PASSKEYS = json("The caller's passkeys, oldest first", passkeysSchema);
const SESSION = json("The new session", signedInSchema);

export const signInRoutes = {
  "POST /me/recovery-code": {
    id: "createRecoveryCode",
    summary:
      "Create a recovery code that ends the caller's earlier ones once it is saved, or is used",
    caller: "player",
    answers: { 201: json("Shown only this once", recoveryCodeSchema) },
  },
  "POST /me/recovery-code/saved": {
    id: "markRecoveryCodeSaved",
    summary:
      "Mark a new recovery code as saved, which ends earlier ones and makes a guest an account",
    caller: "player",
    body: codeSchema.pick({ code: true }),
    answers: { 204: { description: "It is saved" } },
    refusals: [404],
  },
  "POST /me/device-link": {
    id: "createDeviceLink",
    summary: "A link that signs in one more device",
    caller: "player",
    answers: { 201: json("The link", deviceLinkSchema) },
  },
  "POST /me/passkeys/options": {
    id: "beginAddingPasskey",
    heavy: true,
    summary: "Begin adding a passkey",
    caller: "player",
    answers: { 200: OPTIONS },
  },
  "POST /me/passkeys": {
    id: "addPasskey",
    heavy: true,
    summary: "Add a passkey, which makes a guest an account",
    caller: "player",
    body: registrationSchema,
    answers: { 201: PASSKEYS },
    refusals: [409],
  },
  "GET /me/passkeys": {
    id: "listPasskeys",
    summary: "The caller's passkeys",
    caller: "player",
    answers: { 200: PASSKEYS },
  },
  "DELETE /me/passkeys/{id}": {
    id: "removePasskey",
    summary: "Remove a passkey",
    caller: "player",
    params: idParams,
    answers: { 204: { description: "The caller has no such passkey" } },
    refusals: [409],
  },
  "POST /sessions/passkey/options": {
    id: "beginPasskeySignIn",
    heavy: true,
    summary: "Begin signing in with a passkey",
    answers: { 200: OPTIONS },
  },
  "POST /sessions/passkey": {
    id: "signInByPasskey",
    heavy: true,
    summary: "Sign in with a passkey, merging in the caller's guest",
    caller: "optional",
    body: assertionSchema,
    answers: { 201: SESSION },
    refusals: [401, 409],
  },
  "POST /sessions/recovery": {
    id: "signInByRecoveryCode",
    summary: "Sign in with a recovery code, merging in the caller's guest",
    caller: "optional",
    body: recoverySchema,
    answers: { 201: json("The new session, and the next code", recoveredSchema) },
    refusals: [401, 409],
  },
  "POST /sessions/device/preview": {
    id: "previewDeviceLink",
    summary: "Whom a device link would sign in, without using it up",
    body: codeSchema,
    answers: { 200: json("The player", playerSchema) },
    refusals: [401],
  },
  "POST /sessions/device": {
    id: "signInByDeviceLink",
    summary: "Sign in with a device link's code, merging in the caller's guest",
    caller: "optional",
    body: codeSchema.extend(guestChoiceSchema.shape),
    answers: { 201: SESSION },
    refusals: [401, 409],
  },
  "GET /guests": {
    id: "listKeptGuests",
    summary: "The guests whom this browser is keeping apart",
    answers: { 200: json("The latest first", z.object({ guests: z.array(playerSchema) })) },
  },
  "POST /guests": {
    id: "changeGuest",
    summary: "Play as a kept guest or a new one. A guest is kept apart, and an account signed out",
    caller: "optional",
    body: z.object({ player: z.string().optional().describe("A kept guest's id") }),
    answers: { 201: SESSION },
    refusals: [404, 409],
  },
  "DELETE /sessions/current": {
    id: "signOut",
    summary: "Sign out here",
    caller: "optional",
    answers: { 204: { description: "Signed out" } },
    refusals: [409],
  },
  "DELETE /sessions": {
    id: "signOutEverywhere",
    summary: "Sign out everywhere",
    caller: "player",
    answers: { 204: { description: "Signed out" } },
    refusals: [409],
  },
} satisfies RouteTable;
