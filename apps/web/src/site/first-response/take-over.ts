/** Replaces a screen that the server drew with the live one, and loses nothing that was done to it. */

import type { GameId } from "@wordhand/engine/games";
import { flush } from "solid-js";
import { type Deal, keepDeals } from "../../play/deals/daily.ts";
import { noteServerTime, today } from "../../shared/server/clock.ts";
import { fetchList } from "../../shared/words/lists.ts";
import type { EarlyInput } from "../../standalone/early.ts";

/** Takes the time and today's deals from the page, so that the table waits for no request. */
function readPageData(): Deal[] {
  const offset = window.early?.clockOffset;
  if (offset !== undefined) noteServerTime(Date.now() + offset);
  const deals: Deal[] = JSON.parse(document.getElementById("deals")?.textContent ?? "[]");
  keepDeals(deals);
  return deals;
}

function controlsNamed(root: Element, name: string): HTMLElement[] {
  const controls = [...root.querySelectorAll<HTMLElement>("a, button")];
  return controls.filter((control) => (control.ariaLabel ?? control.textContent) === name);
}

/** Notes which control this is, and gives the way to find it again once the screen is replaced. */
function locate(root: Element, control: Element): () => HTMLElement | undefined {
  const name = control.ariaLabel ?? control.textContent ?? "";
  const index = controlsNamed(root, name).indexOf(control as HTMLElement);
  return () => controlsNamed(root, name)[index];
}

function type(root: Element, key: string): void {
  const input = root.querySelector("input");
  if (key === "Enter") dispatchEvent(new KeyboardEvent("keydown", { key }));
  else if (input) {
    input.value = key === "Backspace" ? input.value.slice(0, -1) : input.value + key;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** Whether the player has gone on past a word, which only the dictionary can clear from the table. */
function needsWords(inputs: EarlyInput[]): boolean {
  const couldPlayWord = (input: EarlyInput): boolean =>
    typeof input === "string" ? input === "Enter" : !input.closest("[data-quick-taps]");
  return inputs.slice(0, -1).some(couldPlayWord);
}

/** The drawn screen stays, and goes on taking input, until all of the live one is here. */
export async function takeOverDrawn(
  root: HTMLElement,
  live: { game?: GameId; loading: Promise<unknown>; render(): void },
): Promise<void> {
  const { early } = window;
  const deals = readPageData();
  const deal = deals.find(({ game }) => game === live.game);
  await live.loading;
  const waitsForWords = deal && needsWords(early?.inputs ?? []);
  if (waitsForWords) await Promise.allSettled([fetchList(deal.dictionary, "words")]);
  // A finger that came down on the old screen would otherwise make no tap as it lifted.
  await early?.released;
  const inputs: EarlyInput[] = early && deals[0]?.day === today() ? early.inputs : [];
  const finders = inputs.map((input) => (typeof input === "string" ? input : locate(root, input)));
  const focused = root.querySelector(":is(a, button):focus-visible");
  const findFocused = focused && locate(root, focused);
  early?.stop();

  live.render();
  flush();
  findFocused?.()?.focus();
  if (waitsForWords) await new Promise((resolve) => setTimeout(resolve));
  // Every control is found first, since playing a word renames its cards.
  for (const step of finders.map((find) => (typeof find === "string" ? find : find()))) {
    if (typeof step === "string") type(root, step);
    else step?.click();
    flush();
  }
  delete root.dataset.drawn;
  // The cards are already on the table, so they are not dealt again.
  for (const animation of root.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}
