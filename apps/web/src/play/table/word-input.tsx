import type { JSX } from "@solidjs/web";
import { createEffect, flush } from "solid-js";
import { isShortcut, onEnter, onTable } from "./keys.ts";

const NOT_A_TO_Z = "The cards have only A to Z. Tap them, or switch to an English keyboard.";

/** Typed text as card letters: `é` is E, and whatever is not a letter is dropped. */
function foldToLetters(text: string): string {
  return text
    .normalize("NFKD")
    .toUpperCase()
    .replaceAll("Æ", "AE")
    .replaceAll("Œ", "OE")
    .replace(/[^A-Z]/g, "");
}

function isForeignLetter(character: string): boolean {
  return /^\p{L}$/u.test(character) && !foldToLetters(character);
}

/** A letter, a correction, or the start of an accent or a composition; never a shortcut. */
function isTyping(event: KeyboardEvent): boolean {
  return !isShortcut(event) && /^(\p{L}|Backspace|Delete|Dead|Process)$/u.test(event.key);
}

interface WordInputProps {
  label: string;
  value: string;
  onChange(letters: string): void;
  onEnter(): void;
  /** Told why something that was typed has added no letter. */
  onRefuse?(reason: string): void;
  /** Whether the cards spell this word too, so that Enter on a card may mean "play it". */
  spelledByCards?: boolean;
}

/**
 * An unseen text field that takes whatever is typed or pasted anywhere on the table. Because it is
 * a real field, layouts, accents and input methods are the browser's work. It asks for no
 * on-screen keyboard, which would cover the cards.
 */
export function WordInput(props: WordInputProps): JSX.Element {
  let input: HTMLInputElement | undefined;
  let composing = false;
  let picksWithSpace = false;

  function show(value: string): void {
    if (input && !composing && input.value !== value) input.value = value;
  }

  function read(): void {
    const typed = input?.value ?? "";
    props.onChange(foldToLetters(typed));
    flush();
    if (!composing && [...typed].some(isForeignLetter)) props.onRefuse?.(NOT_A_TO_Z);
    show(props.value);
  }

  /** Nobody can see the caret, so typing goes on the end, unless the whole word is selected. */
  function takeFocus(): void {
    if (!input || composing) return;
    const end = input.value.length;
    const isAllSelected =
      document.activeElement === input && input.selectionStart === 0 && input.selectionEnd === end;
    input.focus({ preventScroll: true });
    input.setSelectionRange(isAllSelected ? 0 : end, end);
  }

  onTable("paste", takeFocus);
  onTable("keydown", (event) => {
    if (event.key === " ") picksWithSpace = true;
    if (!isTyping(event)) return;
    takeFocus();
    // With the caret at the end, Delete would find nothing to delete.
    if (event.key === "Delete" && input && input.selectionStart === input.value.length)
      input.selectionStart = Math.max(0, input.value.length - 1);
    // On a layout for another alphabet, a key spells the Latin letter that is also printed on it.
    const printed = isForeignLetter(event.key) && /^Key([A-Z])$/.exec(event.code)?.[1];
    if (!printed || !input) return;
    event.preventDefault();
    input.setRangeText(printed, input.selectionStart ?? 0, input.value.length, "end");
    read();
  });
  // Enter picks a card too, for whoever has not used Space, but it never takes one back.
  onEnter(
    () => props.onEnter(),
    (control) =>
      Boolean(props.spelledByCards && control.closest(".cards")) &&
      (picksWithSpace || (props.value !== "" && control.ariaPressed === "true")),
  );
  createEffect(() => props.value, show);

  return (
    <input
      ref={input}
      class="word-input"
      aria-label={props.label}
      inputmode="none"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      onInput={read}
      onCompositionStart={() => {
        composing = true;
      }}
      onCompositionEnd={() => {
        composing = false;
        read();
      }}
    />
  );
}
