/** Who a request is from and where it was sent, which on Cloudflare the edge would say. */
import type { IncomingMessage } from "node:http";
import { type BlockList, isIP, isIPv6 } from "node:net";
import proxyAddress from "proxy-addr";

export interface Caller {
  /** The other end of the socket, which may be a proxy. */
  peer: string;
  isProxied: boolean;
  address: string;
  protocol: "http" | "https";
  host: string;
}

/** A name or an address, and perhaps a port: nothing that could reach into a URL's path. */
const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

function firstOf(header: string | string[] = ""): string | undefined {
  return String(header).match(/[^\s,]+/)?.[0];
}

/** Without the port that some proxies add, or the prefix that a dual-stack socket does. */
function bare(address: string): string {
  return address
    .replace(/^\[(.+)\](:\d+)?$/, "$1")
    .replace(/^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(:\d+)?$/i, "$1");
}

export function isAmong(addresses: BlockList | undefined, address: string): boolean {
  return addresses?.check(address, isIPv6(address) ? "ipv6" : "ipv4") ?? false;
}

/** `null` if the request names no usable host, or its sender has already hung up. */
export function callerOf(incoming: IncomingMessage, proxies?: BlockList): Caller | null {
  const peer = bare(incoming.socket.remoteAddress ?? "");
  const isProxied = isAmong(proxies, peer);
  const believed = isProxied ? incoming.headers : {};
  const host = firstOf(believed["x-forwarded-host"]) ?? incoming.headers.host ?? "";
  if (!peer || !HOST.test(host) || !URL.canParse(`http://${host}`)) return null;
  const protocol = /^https$/i.test(firstOf(believed["x-forwarded-proto"]) ?? "") ? "https" : "http";
  const client = bare(proxyAddress(incoming, (hop) => isAmong(proxies, bare(hop))));
  return { peer, isProxied, address: isIP(client) ? client : peer, protocol, host };
}
