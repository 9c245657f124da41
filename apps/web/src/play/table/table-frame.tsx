import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, Loading, lazy, onSettled, Show } from "solid-js";
import { loadEffects } from "../../shared/effects/effects.ts";
import { isSaving } from "../../shared/storage/stored-signal.ts";
import { Masthead } from "../../shared/ui/page.tsx";
import { postponeUpdates } from "../../shared/ui/updates.ts";
import type { Dictionary } from "../../shared/words/dictionary.tsx";
import type { TableProps } from "./game-view.ts";
import { allowTwoThumbs } from "./gestures.ts";
import { Goal, type Progress } from "./goal.tsx";
import type { MenuAction } from "./menu.tsx";

const Menu = lazy(() => import("./menu.tsx"));

interface TableFrameProps {
  table: TableProps;
  dictionary: Dictionary;
  /** Such as "Before market 2". When it changes, focus returns to the top of the table. */
  screenName: string;
  /** Such as "Market 2", and how many of those the game has. */
  stage: { name: string; of: number };
  /** The figure in the corner, unless the table is given one: the bank, or a clock. */
  gauge: JSX.Element;
  /** Absent on a screen that has no grade bar. */
  progress: Progress | undefined;
  /** What the menu has of this game: things to do, and reference material. */
  actions?: readonly MenuAction[];
  reference(): JSX.Element;
  /** Lazy components that the first word does not need, but that a lost connection must not keep away. */
  later?: readonly { preload(): Promise<unknown> }[];
  onGiveUp(): void;
  children: JSX.Element;
}

/** Keeps a clicked button from holding the focus, where the next Enter would press it again. */
function leaveFocusFree(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest("button:not(dialog *)")) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

/** What surrounds any game in play: the heading, the grade bar and the menu. */
export function TableFrame(props: TableFrameProps): JSX.Element {
  const [menuOpen, setMenuOpen] = createSignal(false);
  const rungs = createMemo(() => props.table.rungs);
  const banner = createMemo(() => props.table.banner);
  let scene: HTMLElement | undefined;
  const focusScene = (): void => scene?.focus({ preventScroll: true });

  function loadTheRest(): void {
    void loadEffects();
    for (const part of [Menu, ...(props.later ?? [])]) part.preload().catch(() => {});
  }

  postponeUpdates();
  createEffect(props.dictionary.words.data, (words) => void (words && loadTheRest()));
  const screenName = createMemo(() => props.screenName);
  createEffect(screenName, focusScene, { defer: true });
  // The menu's Give up is about one game, which another tab may end.
  const gameId = createMemo(() => props.table.savedGame.id);
  createEffect(gameId, () => void setMenuOpen(false), { defer: true });
  onSettled(() => {
    if (scene) allowTwoThumbs(scene);
    // The result opens at its top, however far the table was scrolled.
    return () => scrollTo(0, 0);
  });

  /** A button that removes itself, as a word's × does, would take the focus away with it. */
  function keepFocus({ target }: Event): void {
    const isLost = document.activeElement === document.body;
    if (isLost && target instanceof Node && !target.isConnected) focusScene();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a button's keys make clicks, which bubble here
    <main class="table all-felt" onMouseDown={leaveFocusFree} onClick={keepFocus}>
      <Masthead
        title={props.table.title}
        heading={
          <p class="brand">
            {props.stage.name} <small>of {props.stage.of}</small>
          </p>
        }
      >
        <a class="icon home" href="/" aria-label="Wordhand">
          ‹
        </a>
        {props.table.tool}
        {props.table.gauge ?? props.gauge}
        <button type="button" class="icon" aria-label="Menu" onClick={() => setMenuOpen(true)}>
          <span class="dots" />
        </button>
      </Masthead>
      <div class="lead">
        <Show when={rungs() && props.progress}>
          {(progress) => <Goal rungs={rungs() ?? []} progress={progress()} />}
        </Show>
        {banner()}
        <Show when={!isSaving()}>
          <p class="unsaved" role="status">
            This browser is not saving. Keep the tab open.
          </p>
        </Show>
      </div>
      <section class="scene" ref={scene} tabindex={-1} aria-label={props.screenName}>
        {props.children}
      </section>
      <Show when={menuOpen()}>
        <Loading>
          <Menu
            table={props.table}
            actions={props.actions}
            onGiveUp={props.onGiveUp}
            onClose={() => setMenuOpen(false)}
          >
            {props.reference()}
          </Menu>
        </Loading>
      </Show>
    </main>
  );
}
