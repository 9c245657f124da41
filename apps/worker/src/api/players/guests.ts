/**
 * Making guests, and keeping them apart. A guest's token is their only key, so when someone else
 * takes over their browser it waits in a cookie of its own.
 */
import { deleteCookie, getCookie } from "hono/cookie";
import { hashOf, newKey } from "../../rpc/keys.ts";
import type { Profile } from "../../rpc/shapes/players.ts";
import { askShards, callShard, openShardNear } from "../../rpc/shards.ts";
import type { Guest } from "../contract/players.ts";
import { cookieToken, GUESTS_COOKIE, keepInCookie, writeCookie } from "../http/cookies.ts";
import { Problem } from "../http/problem.ts";
import type { RouteContext } from "../http/routes.ts";
import { callerToken, holderOf, withToken } from "../http/session.ts";
import { generateName } from "./names.ts";

/** Enough for two classes, in a cookie that is half as long as browsers allow. */
const MOST_KEPT = 60;

export function profileOf(c: RouteContext, token: string | undefined): Promise<Profile | null> {
  return withToken(c, token, (shard, hash) => shard.profile(hash));
}

export async function newGuest(c: RouteContext): Promise<Guest> {
  const shard = await openShardNear(c.env, c.req.raw.cf?.continent);
  const player = { id: newKey(shard.number, "id"), name: generateName() };
  const token = newKey(shard.number, "secret");
  const hash = await hashOf(token);
  await callShard(c.env, shard, (stub) => stub.signUp(player, hash));
  return { player, token };
}

/** Leaves out whoever has gone, or has become an account and so must sign in. */
async function guestsAmong(c: RouteContext, tokens: string[]): Promise<Guest[]> {
  const guests = await askShards(c.env, tokens, async (shard, group) => {
    const holders = await shard.tokenHolders(await Promise.all(group.map(hashOf)));
    return group.flatMap((token, index) => {
      const holder = holders[index];
      return holder?.is === "guest" ? { player: holder.player, token } : [];
    });
  });
  return guests.sort((a, b) => tokens.indexOf(a.token) - tokens.indexOf(b.token));
}

export function keptGuests(c: RouteContext): Promise<Guest[]> {
  return guestsAmong(c, getCookie(c, GUESTS_COOKIE)?.split(".", MOST_KEPT) ?? []);
}

/** The browser's guest, if it has one, and then those who were kept before. */
export async function allGuests(c: RouteContext): Promise<Guest[]> {
  const playing = await guestsAmong(c, [cookieToken(c) ?? ""]);
  return [...playing, ...(await keptGuests(c))];
}

export function requireRoomFor(guests: Guest[]): void {
  if (guests.length <= MOST_KEPT) return;
  const detail = `This device is keeping ${MOST_KEPT} guests already. Make one of them an account first.`;
  throw new Problem("limit-reached", detail);
}

/** Makes `next` the browser's player, and keeps the other guests. */
export function handOver(c: RouteContext, next: Guest, guests: Guest[]): void {
  const tokens = guests.flatMap(({ player, token }) => (player.id === next.player.id ? [] : token));
  if (tokens.length > 0) writeCookie(c, GUESTS_COOKIE, tokens.join("."));
  else if (getCookie(c, GUESTS_COOKIE)) deleteCookie(c, GUESTS_COOKIE);
  keepInCookie(c, next);
}

/** For a browser with no player: the guest who was last kept apart comes back. */
export async function restoreGuest(c: RouteContext): Promise<Profile | null> {
  const [last, ...others] = await keptGuests(c);
  if (!last) return null;
  handOver(c, last, others);
  return profileOf(c, last.token);
}

/** Changes to a kept guest, or to a new one. An account is signed out, and a guest is kept. */
export async function changeGuest(c: RouteContext, id: string | undefined): Promise<Guest> {
  const token = callerToken(c);
  const [last, guests] = await Promise.all([holderOf(c, token), allGuests(c)]);
  if (id === undefined) requireRoomFor(guests);
  const next = id === undefined ? await newGuest(c) : guests.find(({ player }) => player.id === id);
  if (!next) throw new Problem("not-found", "That guest is not on this device any more.");
  if (last?.is === "account") await withToken(c, token, (s, hash) => s.signOut(hash, "here"));
  handOver(c, next, guests);
  return next;
}
