import { secureRandom } from "../../platform/random.ts";
import { Problem } from "../http/problem.ts";

const ADJECTIVES = `Agile Amber Bold Brave Breezy Bright Brisk Calm Candid Cheery Clever Cosy Dapper
  Daring Deft Eager Fleet Gallant Gentle Golden Hardy Hearty Jaunty Jolly Keen Kindly Lively Lucky
  Mellow Merry Mighty Nimble Noble Patient Plucky Quick Quiet Rapid Sharp Silver Snappy Spry Steady
  Sunny Swift Tidy Wily Witty`.split(/\s+/);

const ANIMALS = `Avocet Badger Bison Bittern Curlew Dolphin Dormouse Falcon Ferret Finch Fox Gannet
  Gecko Hare Hedgehog Heron Ibis Jackdaw Kestrel Koala Lapwing Lark Linnet Llama Lynx Magpie Marten
  Merlin Newt Ocelot Orca Osprey Otter Owl Panda Pelican Penguin Plover Puffin Raven Robin Salmon
  Seal Sparrow Stoat Tern Walrus Wren`.split(/\s+/);

/** A name such as "Plucky Heron 42". Names need not be unique. */
export function generateName(): string {
  const random = secureRandom();
  const pick = (words: string[]): string | undefined => words[Math.floor(random() * words.length)];
  return `${pick(ADJECTIVES)} ${pick(ANIMALS)} ${2 + Math.floor(random() * 60)}`;
}

/** A chosen name, tidied, or a refusal that says what is wrong with it. */
export async function requireName(typed: string): Promise<string> {
  // Imported only now, so that no other route pays for building the filter.
  const { readName } = await import("@wordhand/engine/names");
  const read = readName(typed);
  if ("fault" in read) throw new Problem("bad-name", read.fault);
  return read.name;
}
