import { api } from "../../shared/server/api.ts";

/** Calls a route under `/operator`, with the operator's token. */
export type Desk = <Answer>(method: string, path: string, body?: object) => Promise<Answer>;

export function deskFor(token: string): Desk {
  return (method, path, body) => api(method, `/operator${path}`, body, token);
}
