import { readSpelling } from "@wordhand/dictionary";
import { dayAt } from "@wordhand/engine";
import { version } from "../../../../../package.json";
import type { Env } from "../../env.ts";
import { isoTime } from "../../platform/time.ts";
import { callOffice } from "../../rpc/call.ts";
import type { Inbox, Report } from "../../rpc/shapes/reports.ts";
import type { ReportSubmission } from "../contract/operator.ts";
import { openApiDocument } from "../http/openapi.ts";
import { Problem } from "../http/problem.ts";
import type { Handlers } from "../http/routes.ts";
import { generateName } from "../players/names.ts";
import { ask, overview } from "./overview.ts";
import { findPlayer, findSuspects, hideAll, requirePlayer, searchPlayers } from "./players.ts";

async function sendReport(env: Env, sent: ReportSubmission): Promise<void> {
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

/** A reported name comes with the player's present one, which shows whether it has been dealt with. */
async function readInbox(env: Env): Promise<Inbox> {
  const inbox = await callOffice(env, (office) => office.inbox());
  const reports = inbox.reports.map(async (report) => {
    const now = report.player && (await ask(findPlayer(env, report.player.id)));
    return now ? { ...report, now } : report;
  });
  return { ...inbox, reports: await Promise.all(reports) };
}

export const operatorHandlers = {
  "GET /health": async (c) => ({
    status: "ok",
    version,
    day: dayAt(Date.now()),
    spelling: readSpelling(c.env.WORDHAND_SPELLING),
  }),
  "GET /openapi.json": async () => openApiDocument(version),
  "POST /reports": (c, { body }) => sendReport(c.env, body),
  "GET /operator/overview": (c) => overview(c.env),
  "GET /operator/reports": (c) => readInbox(c.env),
  "POST /operator/reports/clear": (c, { body }) =>
    callOffice(c.env, (office) => office.clearReports(body)),
  "GET /operator/suspects": (c) => findSuspects(c.env),
  "POST /operator/players/search": async (c, { body }) => ({
    players: await searchPlayers(c.env, body.text),
  }),
  "PUT /operator/hidden": async (c, { body }) => ({
    unknown: await hideAll(c.env, body.players, body.hidden),
  }),
  "GET /operator/players/{id}": (c, { params }) => requirePlayer(c.env, params.id),
  "DELETE /operator/players/{id}/name": (c, { params }) =>
    requirePlayer(c.env, params.id, { name: generateName(), nameChosen: 0 }),
} satisfies Partial<Handlers>;
