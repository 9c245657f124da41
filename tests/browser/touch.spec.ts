import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { fingerOn } from "../support/touch.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("a market is played by tap and by drag, and its plan is laid down in one tap", async ({
  page,
  table,
}) => {
  await table.open();
  await table.seed(GAME[554].slice(0, 1));
  await table.button("Start Market").tap();
  const finger = await fingerOn(page);
  await finger.drag(table.upgrade("J"), table.card("S"), "touchCancel");
  await finger.drag(table.upgrade("J"), table.figure("Your bank"));
  expect(await table.letters()).toBe(DEAL.deck);
  await finger.drag(table.card("S"), table.upgrade("W"));
  await table.upgrade("K").tap();
  await table.card("U").tap();
  await expect(table.figure("Total spend")).toHaveText("2");
  await table.button("K, was U, 4 points").tap();
  expect(await table.letters()).toMatch(/^WUC/);
  await table.button("Reset changes").tap();

  await table.button("Try a word").tap();
  for (const letter of "JOX") await (letter === "J" ? table.upgrade : table.card)(letter).tap();
  await table.button("Delete").tap();
  await table.card("T").tap();
  await expect(table.upgrade("J")).toHaveAccessibleDescription("for JOT");
  await table.button("+ another word").tap();
  await table.upgrade("W").tap();
  await finger.overlap(table.card("A"), table.card("X"));
  await expect.poll(table.plan).toEqual(["JOT", "WAX"]);
  await table.button("Swap 2 cards · costs 2").tap();
  await expect(table.figure("After lock")).toHaveText("156");
  for (const name of ["Lock in changes", "Start next round"]) await table.button(name).tap();
  await table.ready.tap();
  expect(await table.words()).toEqual(["JOT", "WAX"]);

  await expect(table.draft, "no keyboard covers the cards").toHaveAttribute("inputmode", "none");
  const [zoom, point] = [() => page.evaluate(() => visualViewport.scale), { x: 180, y: 480 }];
  const doubleTap = { ...point, tapCount: 2, gestureSourceType: "touch" };
  await finger.session.send("Input.synthesizeTapGesture", doubleTap);
  expect(await zoom()).toBe(1);
  await finger.pinch(point);
  await expect.poll(zoom).toBeGreaterThan(1);
});

/** In the page: notes each total that a count shows, each note played, and the crown. */
function record() {
  window.seen = { totals: [], notes: 0, crown: false };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...when) {
    seen.notes++;
    start.apply(this, when);
  };
  new MutationObserver(() => {
    const total = document.querySelector(".counting .total")?.textContent;
    if (total && Number(total) !== seen.totals.at(-1)) seen.totals.push(Number(total));
    seen.crown ||= document.querySelector(".confetti .crown") !== null;
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

test("a big word is counted and crowned in silence, and sound is offered once", async ({
  page,
  table,
}) => {
  const seen = () => page.evaluate(() => window.seen);
  const offer = table.button("Turn on sound?");
  await page.addInitScript(record);
  await table.open();
  for (const letter of "EXPLICIT") await table.card(letter).tap();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.button("Play word").tap();
  const totals = [0, 1, 6, 9, 11, 12, 14, 15, 16, 36, 72, 144];
  await expect.poll(seen, { intervals: [100] }).toEqual({ totals, notes: 0, crown: true });
  await expect(offer).toBeVisible();

  await page.emulateMedia({ reducedMotion: "reduce" });
  await table.button("Remove EXPLICIT").tap();
  await table.playWords(["EXPLICIT"]);
  await expect(offer).toBeHidden();

  await page.evaluate(() => localStorage.removeItem("wordhand.1.sound-offered"));
  await table.button("Remove EXPLICIT").tap();
  await table.playWords(["EXPLICIT"]);
  await offer.tap();
  await expect.poll(async () => (await seen()).notes).toBeGreaterThan(0);
});
