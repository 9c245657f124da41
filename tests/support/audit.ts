import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** In the page. Only violations are described, since describing each pass is most of axe's time. */
async function violationsIn({ theme, runOnly }) {
  document.documentElement.dataset.theme = theme;
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** A theme changes nothing but colours, so the second needs only the rules that read them. */
const RULES_BY_THEME = { light: WCAG_22_AA, dark: ["color-contrast", "link-in-text-block"] };

/** Checks the screen in both themes against WCAG 2.2 AA, and that it does not scroll sideways. */
export async function audit(page, screen) {
  // axe cannot judge contrast over a gradient, so each is replaced by its less helpful end.
  // It also takes whatever has scrolled half under the tabs for a target that is too small.
  await page.evaluate(() => {
    const flat = new CSSStyleSheet();
    flat.replaceSync(`body { background: var(--backdrop) }
      .felt.felt { background: var(--glow) }
      .button.primary { background: var(--gold) }
      .shelf.shelf { background: var(--wood) }
      .card, .tile { --card-face: var(--card-low); --gold-face: var(--gold); --red-face: #b8391f }
      .tabs { position: static }`);
    document.adoptedStyleSheets = [flat];
  });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const [theme, runOnly] of Object.entries(RULES_BY_THEME)) {
    const found = await page.evaluate(violationsIn, { theme, runOnly });
    expect.soft(found, `${screen}, ${theme}`).toEqual([]);
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${screen} scrolls sideways`).toBeLessThanOrEqual(0);
}

/** Checks that the page cannot scroll, and that every control is whole on screen and big enough. */
export async function expectToFit(page, screen) {
  const misfits = await page.evaluate(() => {
    const controls = [...document.querySelectorAll(".scene :is(button, .card, .sums), .gauge")];
    const outside = controls.filter((control) => {
      const { top, left, right, bottom, height } = control.getBoundingClientRect();
      const least = control.matches("button.card") ? 36 : 0;
      return top < 0 || left < 0 || right > innerWidth || bottom > innerHeight || height < least;
    });
    const scrolls = document.documentElement.scrollHeight > innerHeight;
    return [
      ...outside.map((control) => control.outerHTML),
      ...(scrolls ? ["the page scrolls"] : []),
    ];
  });
  expect.soft(misfits, screen).toEqual([]);
}
