import type { JSX } from "@solidjs/web";
import { createEffect, createSignal, For, onSettled } from "solid-js";

const TABS = [
  { href: "/", label: "Play" },
  { href: "/boards", label: "Boards" },
  { href: "/leagues", label: "Leagues" },
  { href: "/live", label: "Live" },
  { href: "/trophies", label: "Trophies" },
  { href: "/you", label: "You" },
];

interface MastheadProps {
  /** Names the screen: in the heading, and in the browser's tab. */
  title: string;
  /** In place of the game's name. */
  heading?: JSX.Element;
  children?: JSX.Element;
}

let isFirstScreen = true;

export function Masthead(props: MastheadProps): JSX.Element {
  let heading: HTMLHeadingElement | undefined;
  createEffect(
    () => props.title,
    (title) => {
      document.title = `${title} · Wordhand`;
    },
  );
  // Nothing loads between screens, so a screen reader learns of a new one by where focus goes.
  onSettled(() => {
    if (!isFirstScreen) heading?.focus({ preventScroll: true });
    isFirstScreen = false;
  });
  return (
    <header class="masthead">
      <div>
        {props.heading ?? (
          <a class="brand" href="/" translate="no">
            Wordhand
          </a>
        )}
        <h1 class="caption" tabindex={-1} ref={heading}>
          {props.title}
        </h1>
      </div>
      {props.children}
    </header>
  );
}

interface PageProps extends MastheadProps {
  badge?: JSX.Element;
  /** Whether the page has two columns on a wide screen. */
  wide?: boolean;
}

/** Any screen but the table. */
export function Page(props: PageProps): JSX.Element {
  return (
    <div class={["frame", { wide: Boolean(props.wide) }]}>
      <main class="page">
        <Masthead title={props.title} heading={props.heading}>
          {props.badge}
        </Masthead>
        {props.children}
      </main>
      <nav class="tabs" aria-label="Sections">
        <For each={TABS}>{(tab) => <a href={tab.href}>{tab.label}</a>}</For>
      </nav>
    </div>
  );
}

const [messages, setMessages] = createSignal<{ text: string }[]>([], { ownedWrite: true });

/** Says something brief to a screen reader. The same text twice is said twice. */
export function announce(text: string): void {
  setMessages((said) => [...said.slice(-2), { text }]);
}

export function Announcer(): JSX.Element {
  return (
    <div class="sr-only" role="log" aria-live="polite" aria-label="Announcements">
      <For each={messages()}>{(message) => <p>{message.text}</p>}</For>
    </div>
  );
}
