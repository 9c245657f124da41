/** What the front answers by itself, in the API's shape. */
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { finished } from "node:stream";
import { refused, tooLarge } from "@wordhand/engine/files";

const PROBLEMS = {
  400: { code: "malformed", detail: "The Host header is missing, or is not a host." },
  401: { code: "unauthenticated", detail: "That is not the operator's token." },
  404: { code: "not-found", detail: "There is nothing at this address." },
  413: refused(tooLarge()),
  429: { code: "rate-limited", detail: "That is too many requests. Wait a minute and try again." },
  503: { code: "unavailable", detail: "The server is restarting. Try again in a moment." },
};

export type Refusal = keyof typeof PROBLEMS;

const HEADERS: Partial<Record<Refusal, object>> = {
  401: { "WWW-Authenticate": "Bearer" },
  429: { "Retry-After": 60 },
  503: { "Retry-After": 1 },
};

export function refuse(incoming: IncomingMessage, outgoing: ServerResponse, status: Refusal): void {
  const body = JSON.stringify({ title: STATUS_CODES[status], status, ...PROBLEMS[status] });
  outgoing.writeHead(status, {
    ...HEADERS[status],
    // The client takes an answer without this for another server's.
    "Server-Time": Date.now(),
    "Cache-Control": "no-store",
    "Content-Length": Buffer.byteLength(body),
    "Content-Type": "application/problem+json",
  });
  // The answer goes at once, but ends only with the request. Closing a connection on a caller
  // who is still sending would reset it, and they might never read the answer.
  outgoing.write(body);
  finished(incoming.resume(), () => outgoing.end());
}
