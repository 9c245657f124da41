import type { JSX } from "@solidjs/web";
import { createEffect, createSignal, For, onSettled, Show } from "solid-js";
import { address } from "./address.ts";

/** Each icon is a line drawing on a square of 24. */
const TABS = [
  { href: "/", label: "Today", icon: "M4 7h11v14H4zM9 7V3h11v14h-5" },
  {
    href: "/people",
    label: "People",
    icon: "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.7q3.5 1.7 3.5 5.3",
  },
  { href: "/boards", label: "Boards", icon: "M9 20V5h6v15M9 11H3v9h18v-6h-6" },
  {
    href: "/you",
    label: "You",
    icon: "M12 3a4 4 0 1 0 0 8a4 4 0 1 0 0-8M4.5 21a7.5 6.5 0 0 1 15 0",
  },
] as const;

interface MastheadProps {
  /** Names the screen: in the heading, and in the browser's tab. */
  title: string;
  /** In place of the game's name. */
  heading?: JSX.Element;
  /** With this line under it, the title is itself the large heading. */
  caption?: string;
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
        <Show when={!props.caption}>
          {props.heading ?? (
            <a class="brand" href="/" translate="no">
              Wordhand
            </a>
          )}
        </Show>
        <h1 class={props.caption ? "brand" : "caption"} tabindex={-1} ref={heading}>
          {props.title}
        </h1>
        <Show when={props.caption}>
          <p class="caption">{props.caption}</p>
        </Show>
      </div>
      {props.children}
    </header>
  );
}

interface PageProps extends MastheadProps {
  badge?: JSX.Element;
  /** Lies on felt, together with the heading. */
  top?: JSX.Element;
  /** Whether the page has two columns on a wide screen. */
  wide?: boolean;
  /** The tab to light, for a page whose address does not begin with that tab's. */
  under?: (typeof TABS)[number]["label"];
}

/** Any screen but the table. */
export function Page(props: PageProps): JSX.Element {
  const masthead = (): JSX.Element => (
    <Masthead title={props.title} heading={props.heading} caption={props.caption}>
      {props.badge}
    </Masthead>
  );
  function currency({ href, label }: (typeof TABS)[number]): "page" | "true" | undefined {
    const { pathname } = address();
    if (pathname === href) return "page";
    return label === props.under || pathname.startsWith(`${href}/`) ? "true" : undefined;
  }
  return (
    <div class={["frame", { wide: Boolean(props.wide) }]}>
      <main class="page">
        <Show when={"top" in props} fallback={masthead()}>
          <div class="page-top felt">
            {masthead()}
            {props.top}
          </div>
        </Show>
        {props.children}
      </main>
      <nav class="tabs" aria-label="Sections">
        <For each={TABS}>
          {(tab) => (
            <a href={tab.href} aria-current={currency(tab)}>
              <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={tab.icon} />
              </svg>
              {tab.label}
            </a>
          )}
        </For>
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
