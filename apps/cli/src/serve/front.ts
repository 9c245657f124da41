/**
 * The server that players reach. Miniflare's own port also answers local tooling, under
 * `/cdn-cgi/` and through `MF-` headers, so it stays private and only game traffic is passed on.
 */
import { once } from "node:events";
import { Agent, createServer, type RequestListener, request, type Server } from "node:http";
import { pipeline } from "node:stream";
import { codeOf, Failure } from "../failure.ts";
import type { Settings } from "./settings.ts";

/** Under the five seconds after which workerd drops an idle connection. */
const IDLE_MS = 4000;

export async function listen({ host, port }: Settings): Promise<Server> {
  const server = createServer().listen(port, host);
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

export function forwardTo(runtime: Promise<URL>): RequestListener {
  const agent = new Agent({ keepAlive: true, timeout: IDLE_MS });
  return async (incoming, outgoing) => {
    const url = URL.parse(`http://front${incoming.url}`);
    if (!url || url.pathname.startsWith("/cdn-cgi/")) {
      outgoing.writeHead(404).end();
      return;
    }
    const { hostname, port } = await runtime;
    const passed = Object.entries(incoming.headers).filter(([name]) => !/^(mf|cf)-/.test(name));
    const headers = Object.fromEntries(passed);
    const path = url.pathname + url.search;
    const forwarded = request({ hostname, port, agent, method: incoming.method, path, headers });
    forwarded.on("response", (answer) => {
      // The caller may have gone, and piping to a closed stream throws.
      if (outgoing.destroyed) return void answer.destroy();
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers);
      pipeline(answer, outgoing, () => {});
    });
    forwarded.on("error", () => {
      if (!outgoing.headersSent) outgoing.destroy();
    });
    incoming.on("error", () => forwarded.destroy()).pipe(forwarded);
  };
}
