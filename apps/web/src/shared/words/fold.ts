/** Typed text as card letters: `é` is E, and whatever is not a letter is dropped. */
export function foldToLetters(text: string): string {
  return text
    .normalize("NFKD")
    .toUpperCase()
    .replaceAll("Æ", "AE")
    .replaceAll("Œ", "OE")
    .replace(/[^A-Z]/g, "");
}
