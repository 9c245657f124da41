import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { moveTo } from "../support/navigation.ts";
import { playAs } from "../support/people.ts";
import surface from "../upgrades/0.2.0/surface.json" with { type: "json" };

/** The title of each address's own screen, by the first pattern that it fits. */
const TITLES = [
  [/^\/$/, /No\. \d+/],
  [/^\/play/, /First try|Daily Challenge|Cardwords|unranked/i],
  [/^\/tutorial/, /Tutorial/i],
  [/^\/practice/, /Practice/i],
  [/^\/archive/, /Archive/],
  [/^\/(s|boards\/.*\/.*)\//, /A game of Wordhand/],
  [/^\/(boards|leagues\/everyone)/, /Boards/],
  [/^\/attempts/, /Daily Challenge/],
  [/^\/leagues$/, /People/],
  [/^\/leagues\//, /Mini-league/],
  [/^\/(league|friend)\//, /invitation/],
  [/^\/(live|r\/)/, /live/i],
  [/^\/you\/words/, /Word book/],
  [/^\/device/, /Add this device/],
];

/** The rest are named as their addresses are. */
function titleOf(address) {
  const named = new RegExp(address.split("/")[1].replace("-", " "), "i");
  return TITLES.find(([pattern]) => pattern.test(address))?.[1] ?? named;
}

test("every address of release 0.2.0 still draws its own screen", async ({ page }) => {
  const title = page.getByRole("heading", { level: 1 });
  await page.goto("/nowhere");
  for (const address of surface.addresses) {
    await expect(title).toHaveText("Page not found");
    await moveTo(page, address);
    await expect(title, address).toHaveText(titleOf(address));
    await expect(page.locator("main > :not(header)").first(), address).toBeAttached();
    await moveTo(page, "/nowhere");
  }
});

test("a link opens its page at the top without a load, and Back finds the old place", async ({
  page,
  day,
}) => {
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  const tab = (name) => page.getByRole("navigation").getByRole("link", { name });
  // This page gets its height only as its panels are fetched.
  await playAs(page, day, GAME[554]);
  await page.goto("/you");
  await expect(page.getByRole("heading", { name: "Best words" })).toBeVisible();
  await page.evaluate(() => {
    window.isSamePage = true;
    scrollTo(0, 400);
  });
  for (const _ of ["once", "again"]) await tab("Today").dispatchEvent("click");
  await expect(tab("Today")).toHaveAttribute("aria-current", "page");
  expect(await scrolled()).toBe(0);
  await page.goBack();
  await expect.poll(scrolled).toBe(400);
  await expect(page).toHaveURL("/you");

  const opened = page.context().waitForEvent("page");
  await tab("Boards").click({ modifiers: ["ControlOrMeta"] });
  await opened;
  await expect(page).toHaveURL("/you");
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test("every link that people send survives what a chat app sticks to its end", async ({
  page,
  table,
  server,
  day,
}) => {
  const { token, attempt, player } = await server.playAsGuest(day, GAME[554]);
  const ask = (method, path, json = undefined) => server.api(method, path, { token, json });
  const deal = [DEAL.deck, ...DEAL.markets].join("-").toLowerCase();
  const room = await ask("POST", "/rooms", { game: "decks" });
  const sender = page.getByText(player.name).first();
  for (const [link, stuck, shown] of [
    [(await ask("POST", `${attempt}/share`)).url, "/", sender],
    [(await ask("GET", "/friends")).inviteUrl, ").", sender],
    [(await ask("POST", "/leagues", { name: "Lunch" })).inviteUrl, "%20Join%20us", sender],
    [(await ask("POST", "/me/device-link")).url, "!", sender],
    [room.url, ").", page.getByText(room.code).first()],
    [`/practice/decks/${deal}`, "🎉", table.deck.first()],
    [`/play/decks/${day}`, ".", table.deck.first()],
    ["/practice", "", table.button("New deal")],
  ]) {
    await page.goto(link + stuck);
    await expect(shown, link).toBeVisible();
    await expect(page).toHaveURL(link);
  }
});
