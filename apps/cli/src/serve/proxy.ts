/** Passes requests and WebSockets on to the Worker, saying of each what Cloudflare's edge would. */
import {
  Agent,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import type { Socket } from "node:net";
import { Readable } from "node:stream";
import compression from "compression";
import { createProxyServer, type ProxyServerOptions } from "httpxy";
import type { Caller } from "./caller.ts";
import { PASS } from "./gate.ts";

/** Under the five seconds after which workerd drops an idle connection. */
const IDLE_MS = 4000;
/** Far longer than any route takes, so that only a workerd that is stuck meets it. */
const SILENCE_MS = 120_000;

/** Headers that only the front may set. workerd would take `request.cf` from an `MF-` one. */
const RESERVED = /^(mf-.*|cf-.*|x-forwarded-.*|forwarded)$/;
/** Headers about the connection that they came on, or about how a body was framed on it. */
const HOP_BY_HOP =
  /^(connection|keep-alive|proxy-.*|upgrade|expect|te|trailer|transfer-encoding|content-length)$/;

/** A request that the front has let in. */
export interface Admitted {
  url: URL;
  caller: Caller;
  /** Its peer has tried too many room codes. Only the Worker knows who is a room's member. */
  isForMembersOnly: boolean;
}

export interface WorkerProxy {
  /** Rejects if the Worker gave no answer. */
  request(
    to: Admitted,
    incoming: IncomingMessage,
    outgoing: ServerResponse,
    body?: Buffer,
  ): Promise<void>;
  upgrade(
    to: Admitted,
    incoming: IncomingMessage,
    socket: Socket,
    head: Buffer,
    onRefusal: (status?: number) => void,
  ): Promise<void>;
}

type Middleware = (incoming: IncomingMessage, outgoing: ServerResponse, next: () => void) => void;

function headersFor(
  sent: IncomingHttpHeaders,
  { caller, isForMembersOnly }: Admitted,
): IncomingHttpHeaders {
  const headers: IncomingHttpHeaders = { ...PASS };
  for (const name in sent) {
    if (!RESERVED.test(name) && !HOP_BY_HOP.test(name)) headers[name] = sent[name];
  }
  headers.host = caller.host;
  headers["cf-connecting-ip"] = caller.address;
  if (isForMembersOnly) headers["cf-wordhand-members-only"] = "1";
  return headers;
}

/** `worker` is the address of a socket that takes whole URLs, which is how `https` gets through. */
export function proxyTo(worker: Promise<URL>): WorkerProxy {
  const agent = new Agent({ keepAlive: true, timeout: IDLE_MS });
  const proxy = createProxyServer({ proxyTimeout: SILENCE_MS, upgradeTimeout: SILENCE_MS });
  // Its types are written for Express, but it uses only what Node has.
  const compress = compression() as Middleware;

  const refusals = new WeakMap<IncomingMessage, (status?: number) => void>();
  proxy.on("proxyReqWs", (onward, incoming) => {
    onward.once("response", ({ statusCode }) => refusals.get(incoming)?.(statusCode));
  });

  async function aim(to: Admitted, incoming: IncomingMessage): Promise<ProxyServerOptions> {
    const { url, caller } = to;
    const { hostname, port } = await worker;
    incoming.url = url.pathname + url.search;
    incoming.headers = headersFor(incoming.headers, to);
    return { target: { hostname, port, pathname: `${caller.protocol}://${caller.host}` } };
  }

  return {
    async request(to, incoming, outgoing, body) {
      const options = await aim(to, incoming);
      if (outgoing.destroyed) return;
      // The library answers with this header. The connection to workerd is kept whatever it says.
      incoming.headers.connection = outgoing.shouldKeepAlive ? "keep-alive" : "close";
      if (body) incoming.headers["content-length"] = String(body.length);
      compress(incoming, outgoing, () => {});
      const headers = { connection: "keep-alive" };
      const buffer = body && Readable.from([body]);
      await proxy.web(incoming, outgoing, { ...options, agent, headers, buffer });
    },
    async upgrade(to, incoming, socket, head, onRefusal) {
      refusals.set(incoming, onRefusal);
      const options = await aim(to, incoming);
      if (socket.destroyed) return;
      Object.assign(incoming.headers, { connection: "Upgrade", upgrade: "websocket" });
      await proxy.ws(incoming, socket, options, head);
    },
  };
}
