import type { JSX } from "@solidjs/web";
import { createEffect, flush, onSettled } from "solid-js";

/** Typed text as card letters: `é` is E, and whatever is not a letter is dropped. */
function foldToLetters(text: string): string {
  return text
    .normalize("NFKD")
    .toUpperCase()
    .replaceAll("Æ", "AE")
    .replaceAll("Œ", "OE")
    .replace(/[^A-Z]/g, "");
}

interface WordInputProps {
  label: string;
  value: string;
  onChange(letters: string): void;
  onEnter(): void;
}

/** A letter, a correction, or the start of an accent or a composition; never a shortcut. */
function isTyping(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  return !isShortcut && /^(\p{L}|Backspace|Dead|Process)$/u.test(event.key);
}

/**
 * An unseen text field that takes whatever is typed or pasted anywhere on the table. Because it is
 * a real field, layouts, accents and input methods are the browser's work. It asks for no
 * on-screen keyboard, which would cover the cards.
 */
export function WordInput(props: WordInputProps): JSX.Element {
  let input: HTMLInputElement | undefined;
  let composing = false;

  function show(value: string): void {
    if (input && !composing && input.value !== value) input.value = value;
  }

  function read(): void {
    props.onChange(foldToLetters(input?.value ?? ""));
    flush();
    show(props.value);
  }

  function takeFocus(): void {
    if (!input || composing) return;
    // A selection is typed over. A bare caret goes to the end, since a dialog resets it on closing.
    if (document.activeElement === input && input.selectionStart !== input.selectionEnd) return;
    input.focus({ preventScroll: true });
    input.setSelectionRange(input.value.length, input.value.length);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isTyping(event)) takeFocus();
    if (event.key !== "Enter" || event.isComposing) return;
    // A focused button has its own Enter.
    if (event.target instanceof Element && event.target.closest("button, a")) return;
    event.preventDefault();
    if (!event.repeat) props.onEnter();
  }

  createEffect(() => props.value, show);
  onSettled(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const isFree = (): boolean => !document.querySelector("dialog[open]");
    addEventListener("keydown", (event) => isFree() && onKeyDown(event), options);
    addEventListener("paste", () => isFree() && takeFocus(), options);
    return () => listening.abort();
  });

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
