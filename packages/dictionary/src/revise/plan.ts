import type { Change, Lists } from "../lists.ts";
import type { ListName } from "../versions.ts";

const OPTIONS = ["--add", "--remove", "--everyday", "--unfamiliar", "--mask"] as const;
type Option = (typeof OPTIONS)[number];
type Request = Record<Option, Set<string>>;

/** The changes to make, which count only if there are no faults. */
export interface Plan {
  changes: Change[];
  faults: string[];
}

/** Each word belongs to the option before it. */
function readRequest(args: readonly string[], faults: string[]): Request {
  const request = Object.fromEntries(OPTIONS.map((name) => [name, new Set()])) as Request;
  let option: Option | undefined;
  for (const arg of args.flatMap((one) => one.split(/[\s,=]+/)).filter(Boolean)) {
    const named = OPTIONS.find((name) => name === arg);
    const word = arg.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
    if (named) option = named;
    else if (arg.startsWith("-")) faults.push(`There is no option "${arg}".`);
    else if (!/^[A-Z]{2,9}$/.test(word)) faults.push(`"${arg}" is not 2 to 9 letters of A–Z.`);
    else if (!option) faults.push(`Put --add or --remove before "${arg}".`);
    else request[option].add(word);
  }
  return request;
}

/** Works out what a command line asks of the current lists, and of the words that their twin adds. */
export function plan(
  args: readonly string[],
  lists: Lists,
  slurs: ReadonlySet<string>,
  twinWords: ReadonlySet<string>,
): Plan {
  const changes: Change[] = [];
  const faults: string[] = [];
  const request = readRequest(args, faults);
  const { "--add": added, "--remove": removed } = request;

  function mark(list: ListName, word: string): void {
    const isKnown = lists.words.has(word) || (list === "masked" && twinWords.has(word));
    const playable = added.has(word) || (isKnown && !removed.has(word));
    if (!playable) faults.push(`${word} must be a word to go in the ${list} list.`);
    else if (lists[list].has(word)) faults.push(`${word} is already in the ${list} list.`);
    changes.push({ list, sign: "+", word });
  }

  for (const word of added) {
    if (removed.has(word)) faults.push(`${word} cannot be both added and removed.`);
    else if (slurs.has(word)) faults.push(`${word} is on the list of slurs.`);
    else mark("words", word);
    if (lists.american.has(word)) changes.push({ list: "american", sign: "-", word });
  }
  for (const word of removed) {
    if (![lists.words, twinWords, added].some((words) => words.has(word)))
      faults.push(`${word} is not in the dictionary.`);
    changes.push({ list: "words", sign: "-", word });
    if (lists.everyday.has(word)) changes.push({ list: "everyday", sign: "-", word });
  }
  for (const word of request["--everyday"]) mark("everyday", word);
  for (const word of request["--unfamiliar"]) {
    if (!lists.everyday.has(word)) faults.push(`${word} is not in the everyday list.`);
    else if (!removed.has(word)) changes.push({ list: "everyday", sign: "-", word });
  }
  for (const word of request["--mask"]) mark("masked", word);

  if (changes.length + faults.length === 0) faults.push("Name at least one word.");
  return { changes, faults };
}
