import { readFileSync } from "node:fs";

/** Puts each file's text in place of its `@FILE`, since a command line cannot hold a long list. */
export function withFiles(args: readonly string[]): { expanded: string[]; unread: string[] } {
  const unread: string[] = [];
  const expanded = args.map((arg) => {
    if (!arg.startsWith("@")) return arg;
    try {
      const bytes = readFileSync(arg.slice(1));
      if (!bytes.includes(0)) return bytes.toString();
      unread.push(`${arg.slice(1)} is not plain text. Save it as UTF-8.`);
    } catch (error) {
      unread.push(`Cannot read ${arg.slice(1)}: ${(error as Error).message}`);
    }
    return "";
  });
  return { expanded, unread };
}
