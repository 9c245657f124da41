/** Our addresses are letters and digits, with slashes and dashes between them. */
function ownPart(text: string): string {
  return /^[a-z0-9/-]*[a-z0-9]/i.exec(text)?.[0] ?? "";
}

/**
 * An address, from its path onwards, without what a chat app has stuck to its end: a full stop, a
 * bracket, an emoji, or a space and the rest of the sentence. That may be on the path, the last
 * query value or the fragment, and a tracker's query may have been added after it.
 */
export function tidyLink(address: string): string {
  const [, path = "", query = "", fragment = ""] = /^([^?#]*)([^#]*)#?(.*)/s.exec(address) ?? [];
  const tidyValue = (end: string): string => `=${ownPart(end.slice(1).replace(/%2f/gi, "/"))}`;
  return [
    ownPart(path) || "/",
    query.includes("=") ? query.replace(/=[^=&]*$/, tidyValue) : "",
    ownPart(fragment) && `#${ownPart(fragment)}`,
  ].join("");
}
