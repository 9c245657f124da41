import { newKey } from "../../rpc/keys.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { ShareLink } from "../contract/shares.ts";
import { requireDeal } from "../deals/find.ts";
import { Problem } from "../http/problem.ts";
import { type Handlers, PAGES, type RouteContext, siteUrl } from "../http/routes.ts";
import { asCaller } from "../http/session.ts";
import { resultOfLink } from "./results.ts";

export function pageUrl(c: RouteContext, id: string): string {
  return siteUrl(c, `${PAGES}/${id}`);
}

async function shareAttempt(
  c: RouteContext,
  attempt: GameDay & { id: string },
): Promise<ShareLink> {
  await requireDeal(c.env, attempt);
  const { id } = await asCaller(c, (shard, token, home) =>
    shard.shareAttempt(token, attempt, newKey(home.number, "id")),
  );
  if (!id) throw new Problem("not-found", "You have no such attempt. Submit it, then share it.");
  return { url: pageUrl(c, id) };
}

export const shareHandlers = {
  "POST /daily/{game}/{day}/attempts/{id}/share": (c, { params }) => shareAttempt(c, params),
  "GET /shares/{id}": (c, { params }) => resultOfLink(c.env, params.id),
} satisfies Partial<Handlers>;
