/**
 * Work that an isolate's first request would otherwise do. A call has 10 ms of CPU on the free plan,
 * and starting the isolate has a second of its own.
 */
import { CURRENT_VERSION, VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import example from "@wordhand/engine/examples/decks.json" with { type: "json" };
import { judgeReplay } from "@wordhand/engine/files";
import type { App } from "./http/routes.ts";

export function warmUp(app: App): void {
  // Hono builds its router when it first has a path to match.
  app.router.match("GET", "/");
  // Judging a game opens the lexicon, and compiles most of what an attempt runs.
  const file = new TextEncoder().encode(JSON.stringify(example));
  void judgeReplay(file, { dictionaries: VERSIONS, words: () => lexicon(CURRENT_VERSION) });
}
