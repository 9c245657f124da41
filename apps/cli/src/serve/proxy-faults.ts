/** Noticing a proxy that is set up wrongly, which otherwise shows only as odd links and dead rooms. */
import type { IncomingHttpHeaders } from "node:http";
import type { Overview } from "@wordhand/worker/api";
import type { Caller } from "./caller.ts";

/** How long a fault is shown after its last sign, and how seldom one is logged. */
const REMEMBERED_MS = 60 * 60_000;

const CURE =
  "Have the proxy set X-Forwarded-Proto, X-Forwarded-Host and X-Forwarded-For, and pass on " +
  "Upgrade and Connection. docs/hosting.md has the lines for nginx.";

const OWN_HOST = /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/;

/** The site that a browser is on, if that is this one under an address that we were not told. */
function untoldOrigin(headers: IncomingHttpHeaders, caller: Caller): string | undefined {
  const { origin, "sec-fetch-site": site = "same-origin", "x-forwarded-proto": told } = headers;
  if (!origin || site !== "same-origin" || (told && !OWN_HOST.test(caller.host))) return undefined;
  const seen = URL.parse(origin)?.origin;
  return seen === new URL(`${caller.protocol}://${caller.host}`).origin ? undefined : seen;
}

export function faultIn(headers: IncomingHttpHeaders, caller: Caller): string | undefined {
  const { peer, isProxied, protocol, host } = caller;
  const { "x-forwarded-for": chain, "x-forwarded-proto": told } = headers;
  if (!isProxied && (chain || told)) {
    return `Ignoring the X-Forwarded- headers from ${peer}. If that is your proxy, add it to WORDHAND_TRUST_PROXY.`;
  }
  const origin = untoldOrigin(headers, caller);
  if (origin) {
    return `A browser at ${origin} reached the server as ${protocol}://${host}, so its links are wrong and its rooms may not open. ${CURE}`;
  }
  return told && !chain
    ? `The proxy does not say who is calling, so all players share one rate limit. ${CURE}`
    : undefined;
}

export class ProxyFaults {
  #last?: { detail: string; at: number };
  #loggedAt = 0;

  note(headers: IncomingHttpHeaders, caller: Caller): void {
    const detail = faultIn(headers, caller);
    if (!detail) return;
    const at = Date.now();
    this.#last = { detail, at };
    if (at < this.#loggedAt + REMEMBERED_MS) return;
    this.#loggedAt = at;
    console.error(detail);
  }

  /** For the operator's page, which says nothing of a proxy unless it is at fault. */
  report(): Overview["jobs"] {
    if (!this.#last || Date.now() > this.#last.at + REMEMBERED_MS) return [];
    return [{ name: "Proxy", healthy: false, detail: this.#last.detail }];
  }
}
