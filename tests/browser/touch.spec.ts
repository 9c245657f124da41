import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { fingerOn } from "../support/touch.ts";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a whole game is played by touch, with drags", async ({ page, table }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await table.open();
    await expect(table.goal).toHaveText(["Gold is 586", "206 more for Good"]);
    const finger = await fingerOn(page);
    const settle = () =>
      page.evaluate(() => Promise.allSettled(document.getAnimations().map((a) => a.finished)));
    const tap = (name) => table.button(name).tap();
    await settle();
    await finger.drag(table.card("S"), table.card("X"));
    await expect.poll(table.letters).toBe("XUCIISATOFVPLER");

    for (const move of GAME[554].slice(0, 4)) {
      if (move.type === "round") {
        for (const word of move.words) {
          for (const letter of word) await table.card(letter).tap();
          await tap("Play word");
        }
        // A deliberate second press, not the second half of a double tap.
        await page.waitForTimeout(450);
        await tap("Submit Round");
        continue;
      }
      await page.waitForTimeout(450);
      await tap("Start Market");
      for (const swap of move.swaps) {
        await settle();
        await finger.drag(table.upgrade(swap.in), table.card(swap.out));
      }
      await page.waitForTimeout(450);
      await tap("Lock in changes");
      await page.waitForTimeout(450);
      await tap("Start next round");
    }
    for (const word of GAME[554][4].words) await tap(`Play ${word} again`);
    await expect(table.goal).toHaveText(["Silver, once you submit", "32 more for Gold"]);
    await page.waitForTimeout(450);
    await tap("Submit Round");
    await expect(table.badge).toHaveText("Verified");
    await expect(table.score).toHaveText("Score 554");
  });

  test("quick taps do not zoom, a pinch does, and no keyboard is asked for", async ({
    page,
    table,
  }) => {
    await table.open();
    const { session, centreOf } = await fingerOn(page);
    const zoom = () => page.evaluate(() => visualViewport.scale);
    const point = await centreOf(table.card("T"));
    await session.send("Input.synthesizeTapGesture", {
      ...point,
      tapCount: 2,
      gestureSourceType: "touch",
    });
    expect(await zoom()).toBe(1);
    await expect(table.draft).toHaveAttribute("inputmode", "none");

    const spread = (by) => [-by, by].map((dx, id) => ({ id, x: point.x + dx, y: point.y }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: spread(10) });
    for (const by of [25, 45, 70, 100]) {
      await session.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: spread(by),
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(zoom).toBeGreaterThan(1);
    expect(await table.letters()).toBe(DEAL.deck);
  });

  test("a touch drag that is cancelled, or ends off the deck, changes nothing", async ({
    page,
    table,
  }) => {
    await table.open();
    const finger = await fingerOn(page);
    await finger.drag(table.card("S"), table.card("X"), "touchCancel");
    await finger.drag(table.card("S"), table.figure("Bank"));
    expect(await table.letters()).toBe(DEAL.deck);
    await expect(table.draft).toHaveValue("");
  });
});

test("every drag has a tap and a keyboard way, and Escape cancels one", async ({ page, table }) => {
  await table.open();
  await table.card("S").hover();
  await page.mouse.down();
  await table.card("X").hover({ force: true });
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await table.letters()).toBe(DEAL.deck);

  await table.card("S").dragTo(table.card("U"));
  expect(await table.letters()).toMatch(/^USC/);
  for (const target of [table.button("Move"), table.card("U"), table.card("C")])
    await target.click();
  expect(await table.letters()).toMatch(/^CSU/);
  await table.card("C").press("Shift+ArrowRight");
  expect(await table.letters()).toMatch(/^SCU/);
  await expect(table.card("C")).toBeFocused();
  await expect(table.draft).toHaveValue("");

  await table.play(GAME[554].slice(0, 1));
  await table.button("Start Market").click();
  await table.upgrade("J").dragTo(table.card("S"));
  await table.swap({ out: "C", in: "W" });
  await table.upgrade("K").press("Space");
  await table.card("U").press("Enter");
  for (const letter of "XA") await table.card(letter).click();
  expect(await table.letters()).toMatch(/^JWKIIAX/);
});
