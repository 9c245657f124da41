import { positionAfter } from "@wordhand/engine";
import { GAMES, LIVE_GAME_IDS } from "@wordhand/engine/games";
import { audit, expectToFit } from "../support/audit.ts";
import { cardwordsOn } from "../support/cardwords.ts";
import { expect, test } from "../support/fixtures.ts";
import { fillIn } from "../support/people.ts";
import { enterRoom, moveIn } from "../support/rooms.ts";
import { watch } from "../support/watch.ts";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

/** The app drops a tap on a new button that comes this soon after another in its place. */
const SECOND_TAP_MS = 400;

const rowsOf = ({ page }, name) => page.getByRole("list", { name }).locator("> li");

/** Makes a move with the keyboard, as far as the table allows. */
async function byKeys(table, move) {
  if (move.type === "pass") return cardwordsOn(table.page).play([move]);
  if (move.type === "word") {
    await table.draft.fill(move.word);
    return table.page.keyboard.press("Enter");
  }
  if (move.type === "round") await table.playWords(move.words);
  for (const swap of move.swaps ?? []) await table.swap(swap);
  await table.button(move.type === "round" ? "Submit Round" : "Lock in changes").click();
}

async function byTouch(table, move) {
  if (move.type === "word" || move.type === "pass") {
    return cardwordsOn(table.page).play([move], "tap");
  }
  for (const word of move.words ?? []) {
    for (const letter of word) await table.card(letter).tap();
    await table.button("Play word").tap();
  }
  for (const swap of move.swaps ?? []) {
    await table.upgrade(swap.in).tap();
    await table.card(swap.out).tap();
  }
  await table.page.waitForTimeout(SECOND_TAP_MS);
  await table.button(move.type === "round" ? "Submit Round" : "Lock in changes").tap();
}

/** Makes a move that cannot be sent, and reloads on reconnecting, so that only storage has it. */
async function withoutConnection({ page }, move) {
  await page.context().setOffline(true);
  await move();
  await expect(page.getByText("Sending your move")).toBeVisible();
  const url = page.url();
  await page.goto("about:blank");
  await page.context().setOffline(false);
  await page.goto(url);
  await expect(page.getByText("Your move is in")).toBeVisible();
}

/** A shared screen, through which a test sees the cards and moves the room's clock. */
async function watchRoom(server, code) {
  const screen = await enterRoom(server.url, code);
  const reach = (phase, index) =>
    screen.until((state) => state.phase === phase && state.index === index);
  async function runOut(phase = screen.state.phase) {
    const { index } = screen.state;
    const now = Number((await fetch(`${server.url}/api/v1/health`)).headers.get("Server-Time"));
    // On a slow machine the phase may have run out by itself.
    if (screen.state.phase !== phase) return;
    await server.setClock(now + 180_000);
    screen.send({ type: "sync" });
    await screen.until((state) => state.phase !== phase || state.index !== index);
  }
  return { screen, reach, runOut };
}

for (const game of LIVE_GAME_IDS) {
  test(`three play ${game} in a room: by touch, offline across a deadline, and late`, async ({
    server,
    browser,
    table: ann,
    stranger: bob,
  }) => {
    const { title, length, live } = GAMES[game];
    // Most of a room's screens are the same for every game.
    const auditOnce = (...screen) => game === LIVE_GAME_IDS[0] && audit(...screen);
    await ann.page.goto("/live");
    await auditOnce(ann.page, "Live");
    await ann.button(`Make a ${title} room`).tap();
    await fillIn(ann.page, "Your name", "Ann");
    const code = ann.page.url().split("/").at(-1);
    await bob.page.goto("/live");
    await fillIn(bob.page, "Its code", code.toLowerCase());
    await fillIn(bob.page, "Your name", "Bob");
    await expect(rowsOf(ann, "Who is here")).toHaveText([/Ann.*Host/, /Bob/]);
    await auditOnce(ann.page, "The lobby");
    const { screen, reach, runOut } = await watchRoom(server, code);
    await ann.button("Start the game").tap();

    // Bob has part of a move on his table when his connection goes.
    const first = [0, 1].map((choice) => reach("move", 0).then((at) => moveIn(at, [], choice)));
    const logs = { ann: [await first[0]], bob: [] };
    const laid = (await first[1]).words?.slice(0, 2);
    await expect(bob.scene(live.moveName(0))).toBeVisible();
    if (laid) {
      await bob.playWords(laid);
      await bob.page.reload();
      await expect.poll(bob.words).toEqual(laid);
    }
    logs.bob.push(live.atDeadline(0, laid ? { type: "round", words: laid } : null));
    await bob.page.context().setOffline(true);
    await expectToFit(ann.page, "The table");
    await audit(ann.page, "The table");
    await byTouch(ann, logs.ann[0]);
    await auditOnce(ann.page, "Waiting");
    await expect(bob.page.getByRole("alert")).toContainText("Connection lost", { timeout: 10_000 });
    await runOut("move");
    await expect(ann.said).toContainText(`${live.moveName(0)} is in. 1, `);
    await expect(ann.said).toContainText(laid ? `Bob: ${laid.join(", ")}, Out of time` : "Passed");
    await audit(ann.page, "A reveal");
    await runOut("reveal");
    await bob.page.context().setOffline(false);

    const context = await browser.newContext();
    await watch(context, async () => {
      const cat = cardwordsOn(await context.newPage());
      await cat.page.goto(`/r/${code}).`);
      await expect(cat.page.getByText("You will play in the next")).toBeVisible();

      for (let index = 1; index < length; index++) {
        const state = await reach("move", index);
        logs.ann.push(moveIn(state, logs.ann));
        logs.bob.push(moveIn(state, logs.bob, 1));
        await expect(bob.scene(live.moveName(index))).toBeVisible();
        if (index === 2) await withoutConnection(bob, () => byKeys(bob, logs.bob[index]));
        else await byKeys(bob, logs.bob[index]);
        await byTouch(ann, logs.ann[index]);
        await expect(cat.said).toContainText(`${live.moveName(index)} is in.`);
        if (index > 1) await runOut("reveal");
        else for (const table of [ann, bob]) await table.button("Ready").press("Enter");
      }
      const { deal } = await reach("over", length);
      for (const [name, moves] of Object.entries(logs)) {
        const row = rowsOf(cat, "Final scores").locator("summary", { hasText: name });
        const { score } = positionAfter(GAMES[game], deal, moves);
        await expect(row.first().locator(".room-score")).toHaveText(String(score));
      }
      await expect(ann.said).toContainText(/You win|Bob.? wins|A tie/);
      await auditOnce(ann.page, "The podium");

      await ann.button("Rematch").tap();
      await expect(cat.scene(live.moveName(0))).toBeVisible();
      await byKeys(cat, moveIn(await reach("move", 0), []));
      await expect(ann.page.getByRole("img", { name: /^Finished: (?!nobody)/ })).toBeVisible();
      while (screen.state.phase !== "over") await runOut();
      await expect(cat.page.getByRole("heading", { name: "You win!" })).toBeVisible();
      await expect(rowsOf(cat, "Who is here").filter({ hasText: "(you)" })).toContainText("1 win");
      await cat.button("Well played").click();
      await expect(bob.said).toContainText(": Well played");
    });
    await context.close();
  });
}

test("a room says why it is closed to someone, and its shared screen needs no player", async ({
  table: ann,
  stranger: bob,
}) => {
  await bob.page.goto("/r/BCFHJL");
  await expect(bob.page.getByText("No room has that code")).toBeVisible();
  await ann.page.goto("/live");
  await ann.button("Make a Cardwords room").tap();
  await expect(rowsOf(ann, "Who is here")).toHaveCount(1);

  await bob.page.goto(`${ann.page.url()}/screen`);
  await expect(bob.page.getByRole("img", { name: "QR code" })).toBeVisible();
  await audit(bob.page, "The shared screen");
  expect(await bob.page.context().cookies()).toEqual([]);
  await bob.page.getByRole("link", { name: "Play on this device" }).click();
  await ann.page.getByRole("button", { name: /^Remove/ }).click();
  await ann.button("Yes, remove").click();
  await expect(bob.page.getByText("The host has removed you")).toBeVisible();
});

test("the daily game's first load has none of a room's code", async ({ page, table }) => {
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
  const read = async (url) => (await fetch(url)).text();
  const hasSocket = async () => (await Promise.all(scripts.map(read))).join().includes("/socket");
  await table.open();
  expect(await hasSocket()).toBe(false);
  await page.goto("/r/BCFHJL");
  await expect.poll(hasSocket).toBe(true);
});
