import { daySchema } from "@wordhand/engine/files";
import { GAME_IDS } from "@wordhand/engine/games";
import { z } from "zod";
import { attemptSchema } from "../attempts/schema.ts";
import { standingSchema } from "../divisions/schema.ts";
import { guestSchema, playerSchema } from "../players/schema.ts";
import { trophiesSchema } from "../trophies/schema.ts";

export const codeSchema = z.object({
  code: z.string(),
  requestId: z
    .guid("must be a UUID")
    .optional()
    .describe("A secret UUID with which this request can be repeated if its answer is lost"),
});

export const signedInSchema = guestSchema.meta({ id: "SignedIn" });
export const recoveryCodeSchema = z.object({ recoveryCode: z.string() });
export const recoveredSchema = guestSchema.extend(recoveryCodeSchema.shape);
export const deviceLinkSchema = z.object({ url: z.url(), expiresAt: z.iso.datetime() });

export const optionsSchema = z.looseObject({ challenge: z.string() });

const credentialSchema = z.object({
  id: z.string(),
  rawId: z.string(),
  type: z.literal("public-key"),
});

export const registrationSchema = credentialSchema.extend({
  response: z.object({ clientDataJSON: z.string(), attestationObject: z.string() }),
});

export const assertionSchema = credentialSchema.extend({
  response: z.object({
    clientDataJSON: z.string(),
    authenticatorData: z.string(),
    signature: z.string(),
    userHandle: z.string(),
  }),
});

export const passkeyParams = z.object({ id: z.string() });

export const passkeysSchema = z.object({
  passkeys: z.array(z.object({ id: z.string(), createdAt: z.iso.datetime() })),
});

export const exportSchema = z
  .object({
    format: z.literal(1),
    player: playerSchema.extend({ createdAt: z.iso.datetime() }),
    ...passkeysSchema.shape,
    sessions: z.array(z.object({ createdAt: z.iso.datetime() })),
    standing: standingSchema,
    ...trophiesSchema.shape,
    friends: z.array(playerSchema),
    leagues: z.array(z.object({ id: z.string(), name: z.string() })),
    attempts: z.array(
      attemptSchema.extend({
        game: z.enum(GAME_IDS),
        day: daySchema,
        receivedAt: z.iso.datetime(),
        shareUrl: z.url().nullable(),
      }),
    ),
  })
  .meta({ id: "DataExport" });

export type Code = z.infer<typeof codeSchema>;
export type SignedIn = z.infer<typeof signedInSchema>;
export type RecoveryCode = z.infer<typeof recoveryCodeSchema>;
export type Recovered = z.infer<typeof recoveredSchema>;
export type DeviceLink = z.infer<typeof deviceLinkSchema>;
export type Registration = z.infer<typeof registrationSchema>;
export type Assertion = z.infer<typeof assertionSchema>;
export type Passkeys = z.infer<typeof passkeysSchema>;
export type DataExport = z.infer<typeof exportSchema>;
export type Options = z.infer<typeof optionsSchema>;
