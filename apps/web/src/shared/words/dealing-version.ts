import { newestVersion, SPELLINGS, type Version } from "@wordhand/dictionary";
import * as v from "valibot";
import { api } from "../server/api.ts";
import { fetchCached } from "../server/cache.ts";
import { storedSignal } from "../storage/stored-signal.ts";

const FRESH_MS = 3_600_000;

/** The server's setting when it was last heard, which serves offline. */
const spelling = storedSignal("spelling", v.nullable(v.picklist(SPELLINGS)), null);

/** The dictionary for a new practice deal. Only a browser that has never asked waits for the server. */
export async function dealingVersion(): Promise<Version> {
  const asked = fetchCached("spelling", () => api("GET /health"), { freshMs: FRESH_MS }).then(
    (health) => spelling.update(() => health.spelling),
    () => {},
  );
  if (!spelling.latest()) await asked;
  return newestVersion(spelling.latest() ?? "british");
}
