/** Random requests with odd headers, framings, sizes and hang-ups, for the front door. */
import { once } from "node:events";
import * as fc from "fast-check";
import { connectTo, head, statusesIn } from "./raw-http.ts";

const PATIENCE_MS = 15_000;

const mostly = (usual, odd) => fc.oneof({ arbitrary: usual, weight: 8 }, odd);
const noise = fc
  .uint8Array({ maxLength: 24 })
  .map((bytes) => Buffer.from(bytes).toString("latin1"));
const oneOf = (words) => fc.constantFrom(...words.split(/\s+/));

const method = mostly(
  oneOf("GET GET POST PUT HEAD DELETE"),
  oneOf("OPTIONS TRACE CONNECT LINK get"),
);
const target = mostly(
  oneOf(`/ /index.html /sw.js /icon-512.png /dictionary/1/en-GB-1/words.txt /leagues /assets/gone.js
    /api/v1/health /api/v1/verify /api/v1/players /api/v1/me /api/v1/openapi.json /s/x /s/x/image.png`),
  fc.oneof(
    oneOf(
      "* // /% /%00 /%ff /s/%zz /api/%2e%2e/ /../_headers /\\x /?%=# http://localhost/ x: localhost:1",
    ),
    fc.constant(`/${"a".repeat(9000)}`),
    noise.map((text) => `/${text}`),
  ),
);
const header = fc
  .tuple(
    oneOf(`Trailer TE Connection Upgrade Expect Keep-Alive Range If-Range If-Match If-None-Match Cookie
      Accept-Encoding Content-Encoding Content-Type Authorization Origin X-Forwarded-For X-Forwarded-Host
      X-Forwarded-Proto MF-CF-Blob Sec-WebSocket-Key __proto__ Host Content-Length Transfer-Encoding`),
    mostly(
      oneOf(`x * close keep-alive upgrade websocket h2c 100-continue chunked gzip br;q=0 identity;q=0
        bytes=9-1 bytes=-1 0 -1 99999999999999999999 [::1]:0 https , % é`),
      fc.oneof(noise, fc.constantFrom("", "y".repeat(7000), "y".repeat(20_000))),
    ),
  )
  .map(([name, value]) => `${name}: ${value}`);

const chunked = (text) => `${text && `${text.length.toString(16)}\r\n${text}\r\n`}0\r\n`;
/** Each gives the headers and the bytes for a body. None leaves the server waiting for more. */
const FRAMINGS = {
  none: () => [[], ""],
  stated: (text) => [[`Content-Length: ${text.length}`], text],
  understated: (text) => [[`Content-Length: ${text.length >> 1}`], text],
  chunked: (text) => [["Transfer-Encoding: chunked"], `${chunked(text)}\r\n`],
  trailed: (text) => [["Transfer-Encoding: chunked", "Trailer: X"], `${chunked(text)}X: 1\r\n\r\n`],
  broken: (text) => [["Transfer-Encoding: chunked"], `zz\r\n${text}`],
  both: (text) => [["Transfer-Encoding: chunked", "Content-Length: 3"], `${chunked(text)}\r\n`],
  socket: () => [["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"], ""],
};

export const oddRequests = fc.record({
  line: fc.tuple(method, target).map((parts) => parts.join(" ")),
  version: mostly(fc.constant("1.1"), oneOf("1.0 0.9 2.0 x")),
  headers: fc.array(header, { maxLength: 3 }),
  framing: fc.oneof(fc.constant("none"), fc.constantFrom(...Object.keys(FRAMINGS))),
  size: fc.constantFrom(0, 2, 900, 16_384, 16_385, 300_000),
  copies: mostly(fc.constant(1), fc.constantFrom(3, 150)),
  ending: fc.constantFrom("wait", "wait", "wait", "end", "destroy", "resetAndDestroy"),
  /** How much of it is sent before a hang-up, in quarters. */
  part: fc.constantFrom(1, 3, 4, 4),
});

function bytesOf({ line, version, headers, framing, size, copies }) {
  const [framed, body] = FRAMINGS[framing]("[".repeat(size));
  const request = head(line, ...headers, ...framed).replace("HTTP/1.1", `HTTP/${version}`) + body;
  return Buffer.from(request.repeat(request.length < 1000 ? copies : 1), "latin1");
}

/** Gives the status of the first answer, or nothing if either side hung up first. */
export async function sendOdd(url, exchange) {
  const bytes = bytesOf(exchange);
  const socket = connectTo(url).on("error", () => {});
  await once(socket, "connect");
  const heard = new Promise((resolve, reject) => {
    socket.on("data", (data) => resolve(String(data))).on("close", () => resolve(""));
    socket.setTimeout(PATIENCE_MS, () => reject(new Error("The server hung")));
  });
  // A header that claims a body which is never sent is a request that has yet to end.
  const isWhole = !exchange.headers.some((one) => /^(Content-Length|Transfer-Encoding)/.test(one));
  if (exchange.ending === "wait") socket[isWhole ? "write" : "end"](bytes);
  else
    socket.write(bytes.subarray(0, (bytes.length * exchange.part) / 4), () =>
      socket[exchange.ending](),
    );
  return statusesIn(await heard.finally(() => socket.destroy()))[0];
}
