/** What players send to the operator. */
import { z } from "zod";
import { playerSchema } from "./players.ts";

const reportSchema = z
  .object({
    id: z.string(),
    receivedAt: z.iso.datetime(),
    kind: z.enum(["feedback", "missing-word", "wrong-word", "name"]),
    text: z.string(),
    word: z.string().nullable(),
    player: playerSchema.nullable().describe("Whose name is reported, as it was then"),
  })
  .meta({ id: "Report" });
export type Report = z.infer<typeof reportSchema>;

export const inboxSchema = z
  .object({ total: z.int(), reports: z.array(reportSchema).describe("The newest 100") })
  .meta({ id: "Inbox" });
export type Inbox = z.infer<typeof inboxSchema>;
