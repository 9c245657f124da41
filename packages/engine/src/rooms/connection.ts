/** How a room is reached: its code, and what both ends of its socket agree on. */
import type { Random } from "../core/random.ts";

/** No vowels, so that a code spells no word, and few of the letters that are easily misheard. */
const CODE_LETTERS = "BCFHJLMQRTWXYZ";
export const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

export function newCode(random: Random): string {
  const letter = (): string => CODE_LETTERS.charAt(random() * CODE_LETTERS.length);
  return Array.from({ length: CODE_LENGTH }, letter).join("");
}

/** The code in what someone typed or pasted: in any case, with spaces or dashes, or as a link. */
export function readCode(typed: string): string | undefined {
  const text = /\/r\/([a-z]+)/i.exec(typed)?.[1] ?? typed;
  const code = text.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  return CODE.test(code) ? code : undefined;
}

export function roomPath(code: string): string {
  return `/r/${code}`;
}

/** The runtime answers exactly this text without waking the room. */
export const PING = '{"type":"ping"}';
export const PONG = '{"type":"pong"}';

/** Either end takes a socket that has been silent for this long to be dead. */
export const SILENCE_MS = 7000;

/** Why a socket was closed, beside the standard's 1000 for leaving on purpose. */
export const CLOSE_CODES = {
  /** Its owner means to come back. */
  interrupted: 4000,
  /** The room has ended, or the player has been removed or has too many tabs open. */
  shutOut: 4001,
} as const;
