/** Where objects are made. An object starts near its first caller unless told, and never moves. */

export const REGIONS = [
  "wnam",
  "enam",
  "sam",
  "weur",
  "eeur",
  "apac",
  "apac-ne",
  "apac-se",
  "oc",
  "afr",
  "me",
] as const;

export type Region = (typeof REGIONS)[number];

type Settings = { WORDHAND_REGION?: string };

const BY_CONTINENT: Record<string, Region> = {
  AF: "afr",
  AS: "apac",
  EU: "weur",
  NA: "enam",
  OC: "oc",
  SA: "sam",
};

/** For the objects that serve everyone, which would otherwise start wherever cron ran. */
export function homeRegion({ WORDHAND_REGION: setting }: Settings): Region {
  const named = setting?.trim().toLowerCase() || "weur";
  const region = REGIONS.find((known) => known === named);
  if (region) return region;
  throw new Error(`WORDHAND_REGION must be one of ${REGIONS.join(", ")}, not "${setting}".`);
}

/** For the shard of a player who signs up from a continent, if the edge knows which. */
export function regionNear(settings: Settings, continent: unknown): Region {
  return BY_CONTINENT[String(continent)] ?? homeRegion(settings);
}
