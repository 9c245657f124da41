import { BlockList, isIP } from "node:net";
import { join, resolve } from "node:path";
import { readSpelling, type Spelling } from "@wordhand/dictionary";
import { FOLDERS } from "#layout";
import { usageError } from "../terminal/failure.ts";
import { isAmong } from "./caller.ts";

export interface Settings {
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** The folder for Durable Objects and KV. */
  data: string;
  /** The folder for nightly backups, and for the copies made before upgrades. */
  backups: string;
  /** The addresses whose `X-Forwarded-` headers are believed. */
  proxies?: BlockList;
  /** What the Worker finds in its `env`. */
  variables?: Record<string, string>;
}

const LOOPBACK = ["127.0.0.0/8", "::1"];

function readPort(text = "8787"): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw usageError(`PORT must be a number from 0 to 65535, not "${text}".`);
}

function readProxies(text: string): BlockList {
  const proxies = new BlockList();
  const entries = text === "none" ? [] : text.split(/[\s,]+/).filter(Boolean);
  for (const entry of entries.flatMap((one) => (one === "loopback" ? LOOPBACK : one))) {
    const [, address = "", prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    const [family, bits] = isIP(address) === 6 ? (["ipv6", 128] as const) : (["ipv4", 32] as const);
    if (!isIP(address) || Number(prefix) > bits) {
      const allowed = '"loopback", addresses or ranges such as 10.0.0.0/8, or be "none"';
      throw usageError(`WORDHAND_TRUST_PROXY must list ${allowed}, not "${entry}".`);
    }
    proxies.addSubnet(address, Number(prefix ?? bits), family);
  }
  return proxies;
}

/** Only this machine can reach a server on loopback, so whatever forwards to it is its own proxy. */
function defaultProxies(host: string): string {
  return host === "localhost" || isAmong(readProxies("loopback"), host) ? "loopback" : "none";
}

function readRateLimits(text = "on"): string {
  if (/^(on|off)$/i.test(text)) return text.toLowerCase();
  throw usageError(`WORDHAND_RATE_LIMITS must be "on" or "off", not "${text}".`);
}

function spellingFrom(text: string | undefined): Spelling {
  try {
    return readSpelling(text);
  } catch (error) {
    throw usageError((error as Error).message);
  }
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const setting = (name: string): string | undefined => env[name]?.trim() || undefined;
  const token = setting("WORDHAND_OPERATOR_TOKEN");
  const host = setting("HOST") ?? "127.0.0.1";
  const data = resolve(setting("WORDHAND_DATA") ?? FOLDERS.data);
  return {
    host,
    port: readPort(setting("PORT")),
    data,
    backups: resolve(setting("WORDHAND_BACKUPS") ?? join(data, "backups")),
    proxies: readProxies(setting("WORDHAND_TRUST_PROXY") ?? defaultProxies(host)),
    variables: {
      WORDHAND_RATE_LIMITS: readRateLimits(setting("WORDHAND_RATE_LIMITS")),
      WORDHAND_SPELLING: spellingFrom(setting("WORDHAND_SPELLING")),
      ...(token && { WORDHAND_OPERATOR_TOKEN: token }),
    },
  };
}
