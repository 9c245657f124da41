import { audit, expectToFit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { fillIn } from "../support/people.ts";
import { enterRoom, moveIn } from "../support/rooms.ts";
import { fingerOn } from "../support/touch.ts";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

const rowsOf = (page, name) => page.getByRole("list", { name }).locator("> li");

/** Another player, who joins as a program would. */
async function rival(server, code, name) {
  const { token } = await server.api("POST", "/players");
  await server.api("PATCH", "/me", { token, json: { name } });
  return enterRoom(server.url, code, { headers: { Authorization: `Bearer ${token}` } });
}

/** Moves the server's clock on until the room is in some state. */
async function runOut(server, visitor, isSo) {
  while (!isSo(await visitor.sync())) {
    const now = Number((await fetch(`${server.url}/api/v1/health`)).headers.get("Server-Time"));
    await server.setClock(now + visitor.state.remainingMs);
  }
}

test("a room forgives a visit to another page, a double tap, a lost connection and a rematch", async ({
  server,
  page,
  table,
}) => {
  await page.goto("/live");
  await table.button("Make a Daily Challenge room").tap();
  await fillIn(page, "Your name", "Ann");
  const code = page.url().split("/").at(-1);
  const bob = await rival(server, code, "Bob");
  await expect(rowsOf(page, "Who is here")).toContainText([/Ann.*Host/, "Bob"]);
  await audit(page, "the lobby");
  await table.button("Start the game").tap();
  const first = moveIn(await bob.until(({ phase }) => phase === "move"), []);
  await table.playWords(first.words);
  await expectToFit(page, "the table");
  await expect(table.button("Clue")).toHaveCount(0);

  await page.getByRole("link", { name: "Wordhand" }).tap();
  await page.getByRole("link", { name: "Back to your live game" }).tap();
  const finger = await fingerOn(page);
  await finger.doubleTap(table.button("Submit Round"), () =>
    expect(page.getByText("Your move is in")).toBeVisible(),
  );
  bob.send({ type: "move", index: 0, move: first });
  await expect(table.said).toContainText(`Round 1 is in. 1, Ann: ${first.words.join(", ")}`);
  bob.send({ type: "ready", index: 0 });
  await finger.doubleTap(table.button("Ready"), () =>
    expect(table.scene("Market 1")).toBeVisible(),
  );
  expect((await bob.sync()).players[0]).toMatchObject({ gone: false, moved: false });

  // This move reaches nobody, since the page is shut before the connection is back.
  await runOut(server, bob, ({ phase, index }) => phase === "move" && index === 2);
  await expect(table.scene("Round 2")).toBeVisible();
  await page.context().setOffline(true);
  await table.playWords(first.words.slice(0, 2));
  await table.button("Finish early").tap();
  await table.button("Yes, finish").tap();
  await expect(page.getByText("Sending your move")).toBeVisible();
  await page.goto("about:blank");
  await runOut(server, bob, ({ phase }) => phase === "over");
  await page.context().setOffline(false);
  await page.goto(`/r/${code}`);
  await expect(page.getByRole("alert")).toContainText("Round 2 counted as: No words");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await audit(page, "the podium");

  await table.button("Menu").tap();
  await fillIn(page, "Your name", "Anna");
  await bob.until(({ players }) => players[0].name === "Anna");
  const notYou = page.getByRole("link", { name: "Not you?" });
  await expect(notYou).toHaveAttribute("href", `/sign-in?next=/r/${code}`);
  await table.button("Close").tap();
  await table.button("Rematch").tap();
  await expect(table.scene("Round 1")).toBeVisible();
  await table.button("Menu").tap();
  await table.button("Game 1’s result").tap();
  await expect(rowsOf(page, "Final scores")).toContainText([/Ann.*1 win/, /Bob.*1 win/]);
});

test("eight long names fit a shared screen, and a host who removes one can close the room", async ({
  server,
  page,
  table,
  stranger: { page: screen },
}) => {
  await page.goto("/live");
  await table.button("Make a Cardwords room").tap();
  await expect(page.getByText("(you)")).toBeVisible();
  const code = page.url().split("/").at(-1);
  const rivals = [];
  while (rivals.length < 7)
    rivals.push(await rival(server, code, "Wilhelmina Montgomery-Williams"));
  await screen.setViewportSize({ width: 1920, height: 1080 });
  await screen.goto(`/r/${code}/screen`);
  async function expectToShow(text) {
    await expect(screen.getByText(text).first()).toBeVisible();
    await expect(screen.locator("html"), text).toHaveJSProperty("scrollHeight", 1080);
    await expect(screen.locator("html"), text).toHaveJSProperty("scrollWidth", 1920);
  }
  await expectToShow("Williams (7)");
  await table.button("Start the game").tap();
  const move = moveIn(await rivals[0].until(({ phase }) => phase === "move"), []);
  for (const one of rivals.slice(0, 4)) one.send({ type: "move", index: 0, move });
  await Promise.all(rivals.slice(0, 4).map((one) => one.until(({ you }) => you.moves[0])));
  await expectToShow("Finished ✓");
  await runOut(server, rivals[0], ({ phase }) => phase === "reveal");
  await expectToShow("Set 1 is in");
  await audit(page, "a reveal");
  await runOut(server, rivals[0], ({ phase }) => phase === "over");
  await expectToShow("4 share the win");
  await expect(rowsOf(screen, "Podium").getByText("Wilhelmina")).toHaveCount(4);
  expect(await screen.context().cookies()).toEqual([]);

  await table.button("Menu").tap();
  await table.button("Remove Wilhelmina Montgomery-Williams (2)").tap();
  await page.getByRole("dialog", { name: "Remove" }).getByRole("switch").tap();
  await table.button("Yes, remove").tap();
  await expect(rowsOf(screen, "Final scores").filter({ hasText: "Gone" })).toContainText("1 win");
  await screen.getByRole("link", { name: "Play on this device" }).click();
  await expect(screen.getByText("closed this room to newcomers")).toBeVisible();
});
