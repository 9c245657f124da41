/** What the front answers by itself, in the API's shape. */
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { finished } from "node:stream";
import { refused, tooLarge } from "@wordhand/engine/files";

const PROBLEMS = {
  400: { code: "malformed", detail: "The Host header is missing, or is not a host." },
  404: { code: "not-found", detail: "There is nothing at this address." },
  413: refused(tooLarge()),
  503: { code: "unavailable", detail: "The server is restarting. Try again in a moment." },
};

export type Refusal = keyof typeof PROBLEMS;

export function refuse(incoming: IncomingMessage, outgoing: ServerResponse, status: Refusal): void {
  const body = JSON.stringify({ title: STATUS_CODES[status], status, ...PROBLEMS[status] });
  if (status === 503) outgoing.setHeader("Retry-After", "1");
  outgoing.writeHead(status, {
    "Cache-Control": "no-store",
    "Content-Length": Buffer.byteLength(body),
    "Content-Type": "application/problem+json",
  });
  // The answer goes at once, but ends only with the request. Closing a connection on a caller
  // who is still sending would reset it, and they might never read the answer.
  outgoing.write(body);
  finished(incoming.resume(), () => outgoing.end());
}
