import type { IllegalMove } from "../core/replay.ts";

/** Input that cannot be judged as a game at all. The message is for the person who sent it. */
export class Unreadable extends Error {
  readonly code: "malformed" | "unsupported" | "too-large";

  constructor(code: Unreadable["code"], detail: string) {
    super(detail);
    this.code = code;
  }
}

export const REFUSAL_TITLES = {
  400: "Bad Request",
  413: "Content Too Large",
  422: "Unprocessable Content",
} as const;

/** Why a game was not accepted, as RFC 9457 problem details. */
export interface Refused {
  title: string;
  status: keyof typeof REFUSAL_TITLES;
  code: Unreadable["code"] | IllegalMove["code"];
  detail: string;
  /** With `move`, only for a game that could be read and is illegal. */
  valid?: false;
  move?: number;
}

export function refused(cause: Unreadable | IllegalMove): Refused {
  if (!(cause instanceof Unreadable)) {
    return { title: REFUSAL_TITLES[422], status: 422, valid: false, ...cause };
  }
  const status = cause.code === "too-large" ? 413 : 400;
  return { title: REFUSAL_TITLES[status], status, code: cause.code, detail: cause.message };
}
