/**
 * The server that players reach. Miniflare's own port also answers local tooling, under
 * `/cdn-cgi/` and through `MF-` headers, so it stays private and only game traffic is passed on.
 */
import { once } from "node:events";
import {
  Agent,
  createServer,
  type IncomingHttpHeaders,
  type OutgoingHttpHeaders,
  type RequestListener,
  request,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from "node:http";
import { pipeline } from "node:stream";
import { codeOf, Failure } from "../terminal/failure.ts";
import { type Caller, callerOf, isProxy } from "./caller.ts";
import type { Settings } from "./settings.ts";

/** Under the five seconds after which workerd drops an idle connection. */
const IDLE_MS = 4000;
/** Over the minute or two for which a proxy reuses a connection, so that it is the one to close. */
const KEEP_ALIVE_MS = 125_000;

/** Headers that only the front may set, or that concern only the connection they came on. */
const WITHHELD = /^(mf-.*|cf-.*|x-forwarded-.*|forwarded|connection|keep-alive|upgrade|expect)$/;

const PROBLEMS = {
  400: { code: "malformed", detail: "The Host header is missing, or is not a host." },
  404: { code: "not-found", detail: "There is nothing at this address." },
  503: { code: "unavailable", detail: "The server is restarting. Try again in a moment." },
};

export async function listen({ host, port }: Settings): Promise<Server> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }).listen(port, host);
  try {
    await once(server, "listening");
    return server;
  } catch (error) {
    throw new Failure(
      codeOf(error) === "EADDRINUSE"
        ? `Port ${port} is already in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${host}, port ${port} (${codeOf(error)}). Check HOST and PORT.`,
    );
  }
}

function refuse(outgoing: ServerResponse, status: keyof typeof PROBLEMS): void {
  if (status === 503) outgoing.setHeader("Retry-After", "1");
  outgoing.writeHead(status, { "Content-Type": "application/problem+json" });
  outgoing.end(JSON.stringify({ title: STATUS_CODES[status], status, ...PROBLEMS[status] }));
}

/** Miniflare makes the request's URL from `Host` and `X-Forwarded-Proto`. */
function headersFor(sent: IncomingHttpHeaders, caller: Caller): OutgoingHttpHeaders {
  return {
    ...Object.fromEntries(Object.entries(sent).filter(([name]) => !WITHHELD.test(name))),
    host: caller.host,
    "x-forwarded-proto": caller.protocol,
    "cf-connecting-ip": caller.address,
  };
}

/** `runtime` keeps its address when Miniflare restarts a workerd that has died. */
export function forwardTo(runtime: Promise<URL>, { proxies }: Settings): RequestListener {
  const agent = new Agent({ keepAlive: true, timeout: IDLE_MS });
  let warned = false;
  return async (incoming, outgoing) => {
    const peer = incoming.socket.remoteAddress ?? "";
    if (!warned && incoming.headers["x-forwarded-for"] && !isProxy(peer, proxies)) {
      warned = true;
      const advice = "If that is your proxy, add it to WORDHAND_TRUST_PROXY.";
      console.error(`Ignoring the X-Forwarded- headers from ${peer}. ${advice}`);
    }
    const url = URL.parse(`http://front${incoming.url}`);
    if (!url || url.pathname.startsWith("/cdn-cgi/")) return refuse(outgoing, 404);
    const caller = callerOf(peer, incoming.headers, proxies);
    if (!caller) return refuse(outgoing, 400);

    const forwarded = request(await runtime, {
      agent,
      method: incoming.method,
      path: url.pathname + url.search,
      headers: headersFor(incoming.headers, caller),
    });
    forwarded.on("response", (answer) => {
      // The caller may have gone, and piping to a closed stream throws.
      if (outgoing.destroyed) return void answer.destroy();
      // Node frames the body to suit the caller, and a proxy may speak only HTTP/1.0.
      const { "transfer-encoding": _, ...headers } = answer.headers;
      outgoing.writeHead(answer.statusCode ?? 502, headers);
      pipeline(answer, outgoing, () => {});
    });
    forwarded.on("error", () => {
      if (!outgoing.headersSent) refuse(outgoing, 503);
    });
    incoming.on("error", () => forwarded.destroy()).pipe(forwarded);
  };
}
