/** A recovery code has 24 characters and a device's has 16, so a slip in either stays on its side. */
const SHORTEST_RECOVERY = 20;
const LONGEST_RECOVERY = 28;

/** A code as it is shown, wherever it stands in a link, a message or a saved file. */
const SHOWN = /1[0-9A-Z]{3}(?:-[0-9A-Z]{4}){3,5}/;

const bare = (text: string): string => text.replace(/[^0-9A-Z]/g, "");

/** What was typed or pasted to sign in. The server says whether it is whole. */
export function readTypedCode(typed: string): { kind: "recovery" | "device"; code: string } {
  const text = typed.normalize("NFKC").toUpperCase();
  const hasMore = text.includes("#") || bare(text).length > LONGEST_RECOVERY;
  const code = bare((hasMore && SHOWN.exec(text)?.[0]) || text.slice(text.indexOf("#") + 1));
  return { kind: code.length < SHORTEST_RECOVERY ? "device" : "recovery", code };
}
