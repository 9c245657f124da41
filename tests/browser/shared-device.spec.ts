/** A family and one browser: whose game is whose. */
import { audit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { fillIn, playAs } from "../support/people.ts";
import { tableOn } from "../support/table.ts";

test.use({ viewport: { width: 320, height: 568 } });

async function newAccount(server, name) {
  const { token } = await server.api("POST", "/players");
  const ask = (method, path, json = undefined) => server.api(method, path, { token, json });
  await ask("PATCH", "/me", { name });
  return { ask, code: (await ask("POST", "/me/recovery-code")).recoveryCode };
}

/** Signs in behind the page's back. */
const enter = (page, { code }) =>
  page.request.post("/api/v1/sessions/recovery", { data: { code, untilSaved: true } });

async function signOut({ page, button }) {
  await page.goto("/account");
  await button("Sign out").click();
  await button("Sign out here").click();
  await page.waitForURL("/");
}

const signedIn = (page) => page.getByRole("heading", { name: "You are signed in" });

test("a lost answer, a code left unsaved and a closed dialog lock nobody out", async ({
  page,
  table,
  server,
}) => {
  const { code } = await newAccount(server, "Mum");
  const lose = (route) => route.fetch().then(() => route.abort());
  await page.route("**/sessions/recovery", lose, { times: 1 });
  await page.goto("/sign-in");
  await fillIn(page, "Recovery code", code);
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.context().clearCookies();
  await page.reload();
  await fillIn(page, "Recovery code", code);
  await expect(signedIn(page)).toBeVisible();

  await page.goto("/account");
  await expect(page.getByText("never marked as saved")).toBeVisible();
  await table.button("Replace it").click();
  await table.button("Make a new code").click();
  await expect(table.button("I have saved it")).toBeVisible();
  await page.mouse.click(2, 2);
  await signOut(table);
  await page.goto("/sign-in");
  await fillIn(page, "Recovery code", code);
  await expect(signedIn(page)).toBeVisible();
});

test("a guest is named and kept apart, and each player finds their own game", async ({
  page,
  table,
  server,
  day,
}) => {
  const mum = await newAccount(server, "Mum");
  await playAs(page, day, GAME[57]);
  await page.request.patch("/api/v1/me", { data: { name: "Tom" } });
  await table.open();
  await table.seed(GAME[474].slice(0, 2));
  async function signInApart() {
    await page.goto("/sign-in");
    await expect(table.button("Play as a new guest")).toBeVisible();
    await fillIn(page, "Recovery code", mum.code);
    await expect(page.getByRole("dialog")).toContainText("as the guest Tom");
    await table.button("No, keep them apart").click();
    await expect(signedIn(page)).toBeVisible();
    await table.open();
  }

  await signInApart();
  await expect(table.scene("Round 1")).toBeVisible();
  await expect(page.getByText("New here?"), "an offer that only Tom has passed").toBeVisible();
  await table.seed(GAME[554].slice(0, 4));
  await signOut(table);
  await table.open();
  await expect(table.scene("Round 2")).toBeVisible();
  await signInApart();
  await expect(table.scene("Round 3")).toBeVisible();
  expect(await mum.ask("GET", `/daily/decks/${day}/attempts`)).toMatchObject({
    attempts: [],
    gaveUp: false,
  });
});

test("a game that is unsent at sign-out waits for its own player", async ({
  page,
  table,
  server,
  day,
}) => {
  const mum = await newAccount(server, "Mum");
  const scores = async () => (await mum.ask("GET", `/daily/decks/${day}/attempts`)).attempts;
  await enter(page, mum);
  await page.route("**/attempts/*", (route) => route.abort());
  await table.open();
  await table.seed(GAME[554]);
  await signOut(table);
  await page.unrouteAll();
  await table.open();
  await table.seed(GAME[57]);
  await expect(table.badge).toHaveText("Verified");
  const next = await (await page.request.get(`/api/v1/daily/decks/${day}/attempts`)).json();
  expect([next.attempts, await scores()]).toMatchObject([[{ score: 57 }], []]);

  await page.goto("/sign-in");
  await fillIn(page, "Recovery code", mum.code);
  await audit(page, "asking about a guest");
  await table.button("No, keep them apart").click();
  await expect.poll(scores).toMatchObject([{ score: 554 }]);
});

test("an invitation says who is signed in, and someone else can accept it", async ({
  page,
  table,
  server,
}) => {
  const [mum, gran] = [await newAccount(server, "Mum"), await newAccount(server, "Gran")];
  await enter(page, mum);
  await page.goto((await gran.ask("GET", "/friends")).inviteUrl);
  await expect(page.getByText("You are signed in as Mum")).toBeVisible();
  await expect(page.getByRole("textbox")).toBeHidden();
  await page.getByRole("link", { name: "Not you?" }).click();
  await table.button("Play as a new guest").click();
  await fillIn(page, "What shall we call you?", "Tom");
  await expect(page.getByText("You and Gran are friends")).toBeVisible();
  expect((await gran.ask("GET", "/friends")).friends).toMatchObject([{ name: "Tom" }]);
  expect((await mum.ask("GET", "/me")).player.name).toBe("Mum");
});

test("a room's lobby says who is signed in, and renames nobody who has a name", async ({
  page,
  table,
  server,
}) => {
  const mum = await newAccount(server, "Mum");
  await enter(page, mum);
  await page.goto((await mum.ask("POST", "/rooms", { game: "decks" })).url);
  await expect(page.getByText("You are signed in as Mum")).toBeVisible();
  await expect(page.getByRole("textbox")).toBeHidden();
  await page.getByRole("link", { name: "Not you?" }).click();
  await table.button("Play as a new guest").click();
  await fillIn(page, "Your name", "Tom");
  await expect(page.getByRole("list", { name: "Who is here" })).toContainText("Tom");
  expect((await mum.ask("GET", "/me")).player.name).toBe("Mum");
});

test("a window follows a change of player, and one that has missed it deletes nobody", async ({
  page,
  context,
  table,
  server,
}) => {
  const [mum, dad] = [await newAccount(server, "Mum"), await newAccount(server, "Dad")];
  await enter(page, mum);
  await page.goto("/account");
  await table.button("Delete my account").click();
  const other = tableOn(await context.newPage());
  await other.page.goto("/sign-in");
  await fillIn(other.page, "Recovery code", dad.code);
  await expect(page.getByRole("heading", { name: "Dad" })).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  await other.page.close();

  await table.button("Delete my account").click();
  await enter(page, mum);
  await table.button("Delete it for good").click();
  await expect(page.getByRole("heading", { name: "Mum" })).toBeVisible();
  for (const account of [mum, dad]) expect((await account.ask("GET", "/me")).player).toBeTruthy();
});

test("whoever is signed out is told so, and is offered Sign in", async ({
  page,
  table,
  server,
}) => {
  const mum = await newAccount(server, "Mum");
  const league = `/leagues/${(await mum.ask("POST", "/leagues", { name: "Lunch" })).id}`;
  await page.goto(league);
  await expect(page.getByText("You are not signed in")).toBeVisible();
  await page.getByRole("link", { name: "Sign in", exact: true }).click();
  await fillIn(page, "Recovery code", mum.code);
  await table.button("I have saved it").click();
  await page.waitForURL(league);

  await table.open();
  await mum.ask("DELETE", "/sessions");
  await table.seed(GAME[57]);
  await expect(page.getByRole("dialog")).toContainText("Sign in to carry on as Mum");
  await audit(page, "signed out");
});

test("the sign-in page takes a device's link or its code", async ({ page, table, server }) => {
  const mum = await newAccount(server, "Mum");
  const { url, code } = await mum.ask("POST", "/me/device-link");
  await page.goto("/sign-in");
  await fillIn(page, "Its link or code", code.slice(0, -1));
  await expect(page.getByRole("alert")).toContainText("not a whole link or code");
  await fillIn(page, "Its link or code", `Here: ${url}. Be quick`);
  await expect(page.getByRole("heading", { name: "Sign in as Mum?" })).toBeVisible();
  await page.goBack();
  await fillIn(page, "Its link or code", code.toLowerCase().replaceAll("-", " "));
  await table.button("Sign in on this device").click();
  await expect(page.getByRole("heading", { name: "Mum", exact: true })).toBeVisible();
});
