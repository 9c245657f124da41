/** Whose scores a board lists: the one description that routes, polling and the chooser share. */
import { DIVISIONS, type Division } from "./divisions.ts";

const PLAIN_KINDS = ["first-tries", "leaderboard", "week", "friends"] as const;

/** `leaderboard` is everyone's best scores, and `week` is The League. */
export type BoardScope =
  | { [Kind in (typeof PLAIN_KINDS)[number]]: { kind: Kind } }[(typeof PLAIN_KINDS)[number]]
  | { kind: "divisions"; division: Division }
  | { kind: "leagues"; league: string };

/** The boards that are read from their few players' shards, and never merged or cached. */
export type GroupScope = Extract<BoardScope, { kind: "friends" | "leagues" }>;

export function isGroupScope(scope: BoardScope): scope is GroupScope {
  return scope.kind === "friends" || scope.kind === "leagues";
}

/** A scope as `?among=` gives it, such as `friends` or `divisions/pro`. */
export function scopeName(scope: BoardScope): string {
  if (scope.kind === "divisions") return `divisions/${scope.division}`;
  return scope.kind === "leagues" ? `leagues/${scope.league}` : scope.kind;
}

export function readScope(name = ""): BoardScope | undefined {
  const league = /^leagues\/([\w-]+)$/.exec(name)?.[1];
  if (league) return { kind: "leagues", league };
  return [
    ...PLAIN_KINDS.map((kind): BoardScope => ({ kind })),
    ...DIVISIONS.map((division): BoardScope => ({ kind: "divisions", division })),
  ].find((scope) => scopeName(scope) === name);
}
