/** A day among the caller's groups, with their place on the First try board. */

import type { GroupScope } from "@wordhand/engine";
import { orLogged } from "../../platform/log.ts";
import { withTimeout } from "../../platform/time.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { DayAmongGroups } from "../contract/groups.ts";
import { requireDeal } from "../deals/find.ts";
import { dayOf } from "../groups/day.ts";
import { groupsOn, PATIENCE_MS, readGroup } from "../groups/week.ts";
import type { RouteContext } from "../http/routes.ts";
import { callerConnections } from "../http/session.ts";
import { shownBoard } from "./read.ts";

async function firstTryPlace(c: RouteContext, on: GameDay): Promise<DayAmongGroups["firstTry"]> {
  const seen = await orLogged("board-read", () =>
    withTimeout(PATIENCE_MS, shownBoard(c, on, { kind: "first-tries" })),
  );
  return seen?.place ? { beaten: seen.place.beaten, others: seen.place.players - 1 } : null;
}

export async function dayAmongGroups(
  c: RouteContext,
  asked: GameDay,
  { among, brief }: { among?: GroupScope; brief?: boolean },
): Promise<DayAmongGroups> {
  const caller = await callerConnections(c);
  const { game, day } = await requireDeal(c.env, asked);
  const on = { game, day };
  const [groups, firstTry] = await Promise.all([
    among
      ? readGroup(c.env, caller, on, among).then((group) => [group])
      : groupsOn(c.env, caller, on, caller.leagues),
    among || brief ? null : firstTryPlace(c, on),
  ]);
  const asking = { day, caller, isBrief: brief === true };
  return { groups: groups.map((group) => dayOf(group, asking)), firstTry };
}
