/** The ways in which text leaves the game: the clipboard, the share sheet and a file. */

export const COPY_REFUSED = "This browser will not copy for you. Copy the selected text yourself.";

/** The older way to copy, which also works on plain HTTP. It copies what is selected, so it needs a field. */
function copyFromField(text: string): boolean {
  const before = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "sr-only",
  });
  // Outside an open dialog nothing can take the focus.
  (document.querySelector("dialog[open]") ?? before?.parentElement ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (before instanceof HTMLElement) before.focus();
  return copied;
}

/**
 * Says whether the text was copied. Safari lets only the press itself use the clipboard, so text
 * that is still on its way is handed over at once, as a promise.
 */
export async function copy(text: string | Promise<string>): Promise<boolean> {
  const type = "text/plain";
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type }));
  // If the text never comes, the fallback below passes on why.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    return true;
  } catch {
    return copyFromField(await text);
  }
}

/** Says whether the share sheet opened. A player who closes it has had what they asked for. */
export async function shareSheet(what: string | ShareData): Promise<boolean> {
  try {
    await navigator.share(typeof what === "string" ? { text: what } : what);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** Long enough for any browser to have begun reading the file. */
const KEEP_MS = 60_000;

export function download(name: string, type: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** Sends a file by the share sheet, or saves it where there is none. */
export async function sendFile(file: File): Promise<void> {
  if (!(await shareSheet({ files: [file] }))) download(file.name, file.type, file);
}
