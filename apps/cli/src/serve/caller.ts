/** Who a request is from and where it was sent, which on Cloudflare the edge would say. */
import type { IncomingHttpHeaders } from "node:http";
import { type BlockList, isIP, isIPv6 } from "node:net";

export interface Caller {
  address: string;
  protocol: "http" | "https";
  host: string;
}

/** A name or an address, and perhaps a port: nothing that could reach into a URL's path. */
const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

function listed(header: string | string[] = ""): string[] {
  return String(header)
    .split(/[\s,]+/)
    .filter(Boolean);
}

/** Without the port that some proxies add, or the prefix that a dual-stack socket does. */
function bare(address: string): string {
  return address
    .replace(/^\[(.+)\](:\d+)?$/, "$1")
    .replace(/^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(:\d+)?$/i, "$1");
}

export function isProxy(address: string, proxies?: BlockList): boolean {
  return proxies?.check(address, isIPv6(address) ? "ipv6" : "ipv4") ?? false;
}

/** Each proxy appends whom it heard from, so the first stranger from the right is the client. */
function clientBehind(peer: string, hops: string[], proxies?: BlockList): string {
  const previous = bare(hops.at(-1) ?? "");
  if (!isProxy(peer, proxies) || !isIP(previous)) return peer;
  return clientBehind(previous, hops.slice(0, -1), proxies);
}

/** `null` if the request names no usable host. */
export function callerOf(
  peer: string,
  headers: IncomingHttpHeaders,
  proxies?: BlockList,
): Caller | null {
  const believed = isProxy(peer, proxies) ? headers : {};
  const host = listed(believed["x-forwarded-host"])[0] ?? headers.host ?? "";
  if (!HOST.test(host) || !URL.canParse(`http://${host}`)) return null;
  const protocol = listed(believed["x-forwarded-proto"])[0]?.toLowerCase();
  return {
    address: clientBehind(bare(peer), listed(headers["x-forwarded-for"]), proxies),
    protocol: protocol === "https" ? "https" : "http",
    host,
  };
}
