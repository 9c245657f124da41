/** The server that players reach. It does the edge's job: sends a file, or asks the Worker. */
import { hash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { MAX_BYTES } from "@wordhand/engine/files";
import { RESTORE_PAGES } from "@wordhand/worker/backups";
import getRawBody, { type RawBodyError } from "raw-body";
import { codeOf, Failure } from "../terminal/failure.ts";
import { callerOf } from "./caller.ts";
import type { Files } from "./files.ts";
import { Guesses } from "./guesses.ts";
import type { Admitted, WorkerProxy } from "./proxy.ts";
import type { ProxyFaults } from "./proxy-faults.ts";
import { type Refusal, refuse } from "./refusals.ts";
import type { Settings } from "./settings.ts";

/** Over the minute or two for which a proxy reuses a connection, so that it is the one to close. */
const KEEP_ALIVE_MS = 125_000;
/** For a whole request to arrive. */
const REQUEST_MS = 60_000;
/** How many requests a connection may send ahead of their answers. Browsers send none. */
const MOST_PIPELINED = 100;

export interface Behind {
  files: Files;
  worker: WorkerProxy;
  proxyFaults: ProxyFaults;
  isWorkerFirst(path: string): boolean;
}

function isWebSocket({ method, headers }: IncomingMessage): boolean {
  return method === "GET" && headers.upgrade?.toLowerCase() === "websocket";
}

export async function listen({ host, port }: Settings): Promise<Server> {
  const server = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    requestTimeout: REQUEST_MS,
    // Some programs offer HTTP/2 by an upgrade, and must get an ordinary answer.
    shouldUpgradeCallback: isWebSocket,
  }).listen(port, host);
  // Without this, Node drops the answer to a caller who closes their half after a whole request.
  Object.assign(server, { httpAllowHalfOpen: true });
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

/** The Worker checks the token too, but only once the front has held the whole body in memory. */
function bearsToken({ headers }: IncomingMessage, token: string): boolean {
  const sent = /^Bearer\s+(.*)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
  return timingSafeEqual(hash("sha256", sent, "buffer"), hash("sha256", token, "buffer"));
}

/**
 * The Worker is given only whole bodies that it will accept. So it never sees an abandoned upload,
 * and never hangs up on one that is still being passed on, which would look like a crash.
 */
async function readBody(incoming: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  const { "content-length": length, "transfer-encoding": coding } = incoming.headers;
  return length || coding ? getRawBody(incoming, { length, limit }) : undefined;
}

const pipelined = new WeakMap<Socket, number>();

/** A pipelined request waits its turn, since Node would not say if its caller had gone. */
async function turnOf({ socket }: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const count = (change: number): number => {
    const waiting = (pipelined.get(socket) ?? 0) + change;
    pipelined.set(socket, waiting);
    return waiting;
  };
  if (count(1) > MOST_PIPELINED) socket.destroy();
  await once(outgoing, "socket");
  count(-1);
}

export function route(server: Server, settings: Settings, behind: Behind): void {
  const { files, worker, proxyFaults, isWorkerFirst } = behind;
  const { WORDHAND_OPERATOR_TOKEN: token, WORDHAND_RATE_LIMITS: limits } = settings.variables ?? {};
  const guesses = limits === "off" ? undefined : new Guesses();

  function admit(incoming: IncomingMessage): Admitted | Refusal {
    const target = incoming.url ?? "";
    const url = URL.parse(target.startsWith("/") ? `http://front${target}` : target);
    // Cloudflare keeps `/cdn-cgi/` for itself.
    if (!url?.protocol.startsWith("http") || url.pathname.startsWith("/cdn-cgi/")) return 404;
    const caller = callerOf(incoming, settings.proxies);
    if (!caller) return 400;
    proxyFaults.note(incoming.headers, caller);
    const asker = guesses?.whoMayAsk(caller.peer, url.pathname);
    return asker === "nobody" ? 429 : { url, caller, isForMembersOnly: asker === "members" };
  }

  function noteAnswer({ url, caller }: Admitted, status?: number): void {
    guesses?.note(caller.peer, url.pathname, status);
  }

  async function answer(
    incoming: IncomingMessage,
    outgoing: ServerResponse,
  ): Promise<Refusal | undefined> {
    if (!outgoing.socket) await turnOf(incoming, outgoing);
    const admitted = admit(incoming);
    if (typeof admitted === "number") return admitted;
    const { url } = admitted;
    const isLarge = token !== undefined && url.pathname === RESTORE_PAGES.path;
    if (isLarge && !bearsToken(incoming, token)) {
      noteAnswer(admitted, 401);
      return 401;
    }
    const body = await readBody(incoming, isLarge ? RESTORE_PAGES.bytes : MAX_BYTES);
    if (!isWorkerFirst(url.pathname) && files.has(url)) files.send(url, incoming, outgoing);
    else await worker.request(admitted, incoming, outgoing, body);
    noteAnswer(admitted, outgoing.statusCode);
  }

  server.on("request", async (incoming, outgoing) => {
    const refusal = await answer(incoming, outgoing).catch((error: RawBodyError) =>
      error.type === "entity.too.large" ? 413 : 503,
    );
    if (!refusal) return;
    if (outgoing.headersSent || outgoing.destroyed) return void outgoing.destroy();
    // Nothing of an answer that the Worker began may describe this one.
    for (const name of outgoing.getHeaderNames()) outgoing.removeHeader(name);
    refuse(incoming, outgoing.setHeaders(files.headersFor("/")), refusal);
  });

  // A browser tells a page nothing of why a WebSocket failed, so closing it says all there is.
  server.on("upgrade", (incoming, socket: Socket, head) => {
    const close = (): void => void socket.destroy();
    socket.on("error", close);
    const admitted = admit(incoming);
    if (typeof admitted === "number" || !isWebSocket(incoming)) return close();
    worker
      .upgrade(admitted, incoming, socket, head, (status) => noteAnswer(admitted, status))
      .catch(close);
  });
}
