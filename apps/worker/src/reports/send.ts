import type { Env } from "../env.ts";
import { Problem } from "../http/problem.ts";
import { callOffice } from "../operator/office.ts";
import { isoTime } from "../platform/time.ts";
import { requirePlayer } from "../players/moderation.ts";
import type { Report, ReportSubmission } from "./schema.ts";

export async function sendReport(env: Env, sent: ReportSubmission): Promise<void> {
  const report: Report = {
    id: crypto.randomUUID(),
    receivedAt: isoTime(Date.now()),
    kind: sent.kind,
    text: sent.text ?? "",
    word: "word" in sent ? sent.word : null,
    player: "player" in sent ? (await requirePlayer(env, sent.player)).player : null,
  };
  if (await callOffice(env, (office) => office.addReport(report))) return;
  const detail = "Too many reports are waiting to be read. Please send this one another day.";
  throw new Problem("limit-reached", detail);
}
