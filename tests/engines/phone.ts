/** What a player can do and see in any engine, finding things by role and name. */
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const LIBRARY = "@testing-library/dom/dist/@testing-library/dom.umd.min.js";
const QUERIES = readFileSync(new URL(import.meta.resolve(LIBRARY)), "utf8");

/** In the page: the first match, looked for in an open dialog if there is one. */
function find(role, name, group) {
  const { queryAllByRole } = window.TestingLibraryDom;
  const all = (root, wanted, source) => queryAllByRole(root, wanted, { name: new RegExp(source) });
  const page = document.querySelector("dialog[open]") ?? document.body;
  const root = group ? all(page, "group", group)[0] : page;
  return (
    root &&
    all(root, role, name).find((one) => one.ariaPressed !== "true" && one.ariaDisabled !== "true")
  );
}

/** In the page: where to tap an element, once it has come to rest and nothing covers it. */
async function placeOf(element) {
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const before = JSON.stringify(element.getBoundingClientRect());
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  if (before !== JSON.stringify(box)) return null;
  if (element.contains(document.elementFromPoint(x, y))) return [x, y];
  element.scrollIntoView({ block: "center", behavior: "instant" });
  return null;
}

/** In the page: waits for fonts, and for every animation that has an end. */
async function comeToRest() {
  await document.fonts.ready;
  const ending = document
    .getAnimations()
    .filter(({ effect }) => effect.getComputedTiming().endTime < 5000);
  await Promise.allSettled(ending.map(({ finished }) => finished));
}

export function phoneOn(driver, origin) {
  const run = (script, ...args) => driver.evaluate(`(${script})(...${JSON.stringify(args)})`);

  /** Waits for an element, and for `script` to give something other than null for it. */
  async function on(script, role, name, group) {
    const query = JSON.stringify([role, name.source, group?.source]);
    const asking = `window.TestingLibraryDom ? [(${find})(...${query})].map((found) => found ? (${script})(found) : null)[0] : "unready"`;
    let result;
    await expect(async () => {
      result = await driver.evaluate(asking);
      if (result === "unready") await driver.evaluate(`void (() => {${QUERIES}\n})()`);
      expect([null, "unready"], `${role} ${name}`).not.toContain(result);
    }).toPass({ intervals: [0, 50, 100], timeout: 20_000 });
    return result;
  }

  let shots = 0;
  const phone = {
    run,
    on,
    type: driver.type,
    paste: driver.paste,
    /** Opens an address, and waits for the app to take the place of the Worker's drawing. */
    async open(path) {
      await driver.open(new URL(path, origin).href);
      await expect.poll(() => run(() => !document.querySelector("[data-drawn]"))).toBe(true);
    },
    tap: async (role, name, group) => driver.tap(...(await on(placeOf, role, name, group))),
    press: (name, group) => phone.tap("button", name, group),
    see: (text) => expect.poll(() => run(() => document.body.textContent)).toMatch(text),
    /** Saves the screen, to be compared between engines, and checks that it is no wider than the phone. */
    async look(screen) {
      await run(comeToRest);
      const name = `${String(++shots).padStart(2, "0")}-${screen}.png`;
      writeFileSync(test.info().outputPath(name), await driver.screenshot());
      const overflow = await run(() => document.documentElement.scrollWidth - innerWidth);
      expect.soft(overflow, `${screen} scrolls sideways`).toBeLessThanOrEqual(0);
    },
  };
  return phone;
}
