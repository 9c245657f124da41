import type { JSX } from "@solidjs/web";
import { createSignal, For } from "solid-js";

const [messages, setMessages] = createSignal<{ text: string }[]>([], { ownedWrite: true });

/** Says something brief to a screen reader. The same text twice is said twice. */
export function announce(text: string): void {
  setMessages((said) => [...said.slice(-2), { text }]);
}

export function Announcer(): JSX.Element {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label="Announcements">
      <For each={messages()}>{(message) => <p>{message.text}</p>}</For>
    </div>
  );
}
