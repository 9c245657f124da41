/** Cloudflare's rules for static files, read from the same `_headers` and `wrangler.json`. */

/** Cloudflare keeps its own settings back, and `.assetsignore` the compressed copies. */
const UNPUBLISHED = /^\/(_headers|_redirects|\.assetsignore)$|\.(br|gz)$/;

/** A pattern is a path, in which `*` stands for anything. */
function toRegExp(pattern: string): RegExp {
  if (!/^\/[^:]*$/.test(pattern)) throw new Error(`Only paths and * can be served: ${pattern}`);
  const parts = pattern.split("*").map((part) => part.replace(/\W/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`);
}

/** Whether `run_worker_first` gives a path to the Worker even if there is a file for it. */
export function workerFirst(patterns: string[]): (path: string) => boolean {
  const wanted = patterns.filter((one) => !one.startsWith("!")).map(toRegExp);
  const excepted = patterns.flatMap((one) => (one.startsWith("!") ? toRegExp(one.slice(1)) : []));
  return (path) => wanted.some((one) => one.test(path)) && !excepted.some((one) => one.test(path));
}

/** The headers that a `_headers` file gives a path. Rules add up, and `! Name` takes one away. */
export function headerRules(text: string): (path: string) => Headers {
  const rules: { pattern: RegExp; lines: string[] }[] = [];
  for (const line of text.split("\n").map((one) => one.trim())) {
    if (line === "" || line.startsWith("#")) continue;
    if (/^(\/|https:)/.test(line)) rules.push({ pattern: toRegExp(line), lines: [] });
    else rules.at(-1)?.lines.push(line);
  }
  return (path) => {
    const headers = new Headers();
    for (const line of rules.flatMap(({ pattern, lines }) => (pattern.test(path) ? lines : []))) {
      const colon = line.indexOf(":");
      if (line.startsWith("!")) headers.delete(line.slice(1).trim());
      else headers.append(line.slice(0, colon), line.slice(colon + 1));
    }
    return headers;
  };
}

/** A file's one address, followed by those that redirect to it. A page's has no `.html`. */
export function addressesOf(file: string): string[] {
  if (UNPUBLISHED.test(file)) return [];
  if (!file.endsWith(".html")) return [file];
  const bare = file.slice(0, -".html".length);
  if (!bare.endsWith("/index")) return [bare, file, `${bare}/`];
  const folder = bare.slice(0, -"/index".length);
  return [`${folder}/`, file, bare, ...(folder ? [folder] : [])];
}
