/** What words mean, and the caller's word book. */

import { FORMS, PARTS_OF_SPEECH, SOURCES } from "@wordhand/dictionary/definitions";
import { z } from "zod";
import { wordBookSchema } from "../../rpc/shapes/progress.ts";
import { json, type RouteTable } from "./route.ts";

const wordParams = z.object({
  word: z
    .string()
    .trim()
    .regex(/^[A-Za-z]{2,9}$/, "must be 2 to 9 letters, from A to Z")
    .toUpperCase(),
});

const entrySchema = z
  .object({
    word: z.string().describe("In upper case"),
    dictionary: z.string().describe("The one that new deals use, by which the word is judged"),
    playable: z.boolean(),
    everyday: z.boolean(),
    senses: z
      .array(
        z.object({
          lemma: z.string().describe("The word that is defined, in lower case"),
          partOfSpeech: z.enum(PARTS_OF_SPEECH),
          text: z.string(),
          source: z.enum(SOURCES),
          form: z.enum(FORMS).optional().describe("How the word is made from `lemma`"),
        }),
      )
      .describe("Likeliest first. Empty if the word is unplayable, masked or undefined."),
  })
  .meta({ id: "WordEntry" });

export type WordEntry = z.infer<typeof entrySchema>;

export const wordRoutes = {
  "GET /words/{word}": {
    id: "getWord",
    heavy: true,
    summary: "Whether a word can be played, and what it means",
    params: wordParams,
    answers: { 200: json("The word", entrySchema) },
    refusals: [400],
  },
  "GET /me/word-book": {
    id: "getWordBook",
    heavy: true,
    summary: "The words that the caller has played and saved",
    caller: "player",
    answers: { 200: json("The word book", wordBookSchema) },
  },
  "GET /me/saved-words/{word}": {
    id: "getSavedWord",
    summary: "Whether the caller has saved a word",
    caller: "player",
    params: wordParams,
    answers: { 200: json("Whether it is saved", z.object({ saved: z.boolean() })) },
    refusals: [400],
  },
  "PUT /me/saved-words/{word}": {
    id: "saveWord",
    summary: "Save a word in the caller's word book",
    caller: "player",
    params: wordParams,
    answers: { 204: { description: "Saved, now or before" } },
    refusals: [400, 404, 409],
  },
  "DELETE /me/saved-words/{word}": {
    id: "unsaveWord",
    summary: "Take a word out of the caller's saved words",
    caller: "player",
    params: wordParams,
    answers: { 204: { description: "Not saved any more" } },
    refusals: [400],
  },
} satisfies RouteTable;
