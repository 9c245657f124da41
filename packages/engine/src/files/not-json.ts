/** Why a text is not JSON, in our own words: each browser's parser has different ones. */

/** Slips of a hand edit, as they look once every string has become a 0. */
const SLIPS: [RegExp, string][] = [
  [/\/[/*]/, "a comment"],
  [/\b(?!true\b|false\b|null\b)[a-z]/i, "a word that is not in double quotation marks"],
  [/,\s*[,\]}]/, "a comma too many"],
  [/[\d\]}]\s+[\d[{]/, "a comma or colon missing"],
];

function whyBroken(text: string): string {
  const pieces = text.replace(/\\./g, "").split('"');
  const bare = pieces.filter((_, index) => index % 2 === 0).join(" 0 ");
  const unclosed =
    pieces.length % 2 === 0 || bare.split(/[[{]/).length > bare.split(/[\]}]/).length;
  const cutOff = "It is cut off: the JSON stops before its end.";
  // One that ends as a whole file does has more likely lost a mark in the middle.
  if (unclosed && !text.endsWith("}")) return cutOff;
  for (const [pattern, slip] of SLIPS) {
    const at = bare.search(pattern);
    if (at < 0) continue;
    return `It is not valid JSON: line ${bare.slice(0, at).split("\n").length} has ${slip}.`;
  }
  return unclosed ? cutOff : "It is not valid JSON: a comma, colon or bracket is out of place.";
}

export function whyNotJson(text: string): string {
  if (!text) return "It is empty, where JSON was expected.";
  if (text.startsWith("<")) return "It is a web page or XML, not JSON.";
  if (text.startsWith("{\\rtf")) return "It is rich text, not JSON. Save it as plain text.";
  if (/[\p{Cc}\uFFFD]/u.test(text.replace(/\s/g, ""))) return "It is a binary file, not JSON.";
  if (!/^([[{]|\/[/*])/.test(text)) return 'It is text, but not JSON: it should begin with "{".';
  if (/[“”]/.test(text)) return 'Its quotation marks are curly; JSON needs straight ones (").';
  return whyBroken(text);
}
