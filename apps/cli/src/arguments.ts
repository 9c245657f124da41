import { parseArgs } from "node:util";
import { usageError } from "./failure.ts";

/** The arguments of a command that takes one replay file and some switches. */
export function fileAndFlags<Flag extends string>(
  command: string,
  args: string[],
  known: readonly Flag[],
): { path: string; flags: Set<Flag> } {
  const { tokens, positionals, values } = parseArgs({ args, strict: false, tokens: true });
  const unknown = tokens.find(
    ({ kind, index }) => kind === "option" && !known.some((flag) => args[index] === `--${flag}`),
  );
  if (unknown) throw usageError(`${command} has no option "${args[unknown.index]}".`);
  const [path, ...others] = positionals;
  if (path === undefined) throw usageError(`Name a replay file to ${command}, or - for stdin.`);
  if (others.length > 0) throw usageError(`${command} takes one file, not ${positionals.length}.`);
  return { path, flags: new Set(known.filter((flag) => flag in values)) };
}
