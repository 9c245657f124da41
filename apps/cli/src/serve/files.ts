/** The client's files, answered as Cloudflare's static assets are. */
import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join, relative, sep } from "node:path";
import { unescape as decodePath } from "node:querystring";
import expressStaticGzip from "express-static-gzip";
import { addressesOf, headerRules } from "./asset-rules.ts";

interface StaticFile {
  /** From the top of the folder, with a leading slash. */
  path: string;
  address: string;
  etag: string;
}

export interface Files {
  has(url: URL): boolean;
  headersFor(path: string): Headers;
  send(url: URL, incoming: IncomingMessage, outgoing: ServerResponse): void;
}

function listFiles(folder: string): Map<string, StaticFile> {
  const files = new Map<string, StaticFile>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const place = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, place).replaceAll(sep, "/")}`;
    const [address, ...others] = addressesOf(path);
    if (!entry.isFile() || address === undefined) continue;
    // By content, since two releases' pages can have one size, and a package's files one date.
    const file = { path, address, etag: `W/"${hash("sha1", readFileSync(place), "base64url")}"` };
    for (const one of [address, ...others]) files.set(one, file);
  }
  return files;
}

/** Whatever was meant for the file, its year in a cache above all, must not go with its absence. */
function sendMissing(outgoing: ServerResponse): void {
  if (outgoing.headersSent) return void outgoing.destroy();
  for (const name of ["ETag", "Content-Encoding", "Content-Length"]) outgoing.removeHeader(name);
  outgoing.writeHead(404, { "Cache-Control": "no-store" }).end();
}

/** Lists a folder once, as a deploy does. The build has put `.br` and `.gz` copies in it. */
export function serveFiles(folder: string): Files {
  const files = listFiles(folder);
  const headersFor = headerRules(readFileSync(join(folder, "_headers"), "utf8"));
  const sendFile = expressStaticGzip(folder, {
    enableBrotli: true,
    orderPreference: ["br"],
    serveStatic: { acceptRanges: false, lastModified: false, dotfiles: "allow" },
  });
  const find = (url: URL): StaticFile | undefined => files.get(decodePath(url.pathname));

  function send(url: URL, incoming: IncomingMessage, outgoing: ServerResponse): void {
    const file = find(url);
    if (!file) return void sendMissing(outgoing);
    outgoing.setHeaders(headersFor(url.pathname));
    if (incoming.method !== "GET" && incoming.method !== "HEAD") {
      outgoing.writeHead(405, { Allow: "GET, HEAD", "Cache-Control": "no-store" }).end();
    } else if (decodePath(url.pathname) !== file.address) {
      outgoing.writeHead(307, { Location: encodeURI(file.address) + url.search }).end();
    } else {
      outgoing.setHeader("ETag", file.etag);
      if (!outgoing.hasHeader("Cache-Control")) {
        outgoing.setHeader("Cache-Control", "public, max-age=0, must-revalidate");
      }
      // Cloudflare heeds no other condition. The library reads `path`, which Express would set.
      const { "accept-encoding": encodings, "if-none-match": etags } = incoming.headers;
      const headers = { "accept-encoding": encodings, "if-none-match": etags };
      const path = encodeURI(file.path);
      Object.assign(incoming, { url: path, path, headers });
      sendFile(incoming, outgoing, () => sendMissing(outgoing));
    }
  }

  return { has: (url) => find(url) !== undefined, headersFor, send };
}
