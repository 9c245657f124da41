import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, For, Show } from "solid-js";
import { EffectSwitches } from "../../shared/effects/switches.tsx";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { isSaving } from "../../shared/storage/stored-signal.ts";
import { Confirm, Dialog } from "../../shared/ui/dialog.tsx";
import { Masthead } from "../../shared/ui/page.tsx";
import { ThemeChoice } from "../../shared/ui/theme.tsx";
import { postponeUpdates } from "../../shared/ui/updates.ts";

interface TableFrameProps {
  title: string;
  /** The figure in the corner: the bank, or a clock. */
  gauge: JSX.Element;
  stages: readonly string[];
  stage: number;
  /** Such as "Round 2". When it changes, focus returns to the top of the table. */
  screenName: string;
  banner?: JSX.Element;
  tool?: JSX.Element;
  /** Reference material: beside the table on a wide screen, and in the menu. */
  reference(): JSX.Element;
  onGiveUp(): void;
  children: JSX.Element;
}

/** As in `table.css`. */
const wide = matchMedia("(min-width: 56rem)");
const [isWide, setWide] = createSignal(wide.matches);
wide.addEventListener("change", () => setWide(wide.matches));

/** Keeps a clicked button from holding the focus, where the next Enter would press it again. */
function leaveFocusFree(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest("button:not(dialog *)")) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

export function GiveUp(props: { onGiveUp(): void }): JSX.Element {
  return (
    <Confirm
      label="Give up"
      question="Give up this attempt?"
      answer="Yes, give up"
      cancel="Keep playing"
      onConfirm={props.onGiveUp}
    >
      It will count for nothing, and you can start the deal again.
    </Confirm>
  );
}

/** What surrounds any game in play: the heading, its progress and its menu. */
export function TableFrame(props: TableFrameProps): JSX.Element {
  const [menuOpen, setMenuOpen] = createSignal(false);
  postponeUpdates();
  let felt: HTMLElement | undefined;
  const screenName = createMemo(() => props.screenName);
  createEffect(screenName, () => felt?.focus({ preventScroll: true }), { defer: true });

  return (
    <main class="table">
      <Masthead title={props.title}>
        {props.tool}
        {props.gauge}
        <button type="button" class="icon" aria-label="Menu" onClick={() => setMenuOpen(true)}>
          <span class="dots" />
        </button>
      </Masthead>
      <div class="lead">
        <Show when={!props.banner} fallback={props.banner}>
          <ol class="stages" aria-label="Progress">
            <For each={props.stages} keyed={false}>
              {(name, index) => (
                <li
                  class={{ done: index < props.stage }}
                  aria-current={index === props.stage ? "step" : undefined}
                >
                  {name()}
                </li>
              )}
            </For>
          </ol>
        </Show>
        <Show when={!isSaving()}>
          <p class="unsaved" role="status">
            This browser is not saving. Keep the tab open.
          </p>
        </Show>
      </div>
      <section
        class="felt"
        ref={felt}
        tabindex={-1}
        aria-label={props.screenName}
        onMouseDown={leaveFocusFree}
      >
        {props.children}
      </section>
      <Show when={isWide()}>
        <aside class="reference" aria-label="Reference">
          {props.reference()}
        </aside>
      </Show>
      <Show when={menuOpen()}>
        <Dialog title="Menu" onClose={() => setMenuOpen(false)}>
          <div class="links">
            <a href="/">Home</a>
            <a href="/rules">Rules</a>
            <ReportLink about={{ kind: "feedback" }}>Feedback</ReportLink>
            <GiveUp
              onGiveUp={() => {
                setMenuOpen(false);
                props.onGiveUp();
              }}
            />
          </div>
          <EffectSwitches />
          <ThemeChoice />
          {props.reference()}
        </Dialog>
      </Show>
    </main>
  );
}
