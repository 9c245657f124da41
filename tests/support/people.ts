import { expect } from "@playwright/test";

/** Gives a page Chromium's virtual authenticator, which approves whatever it is asked. */
export async function withAuthenticator(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("WebAuthn.enable");
  await session.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
}

export async function wipe(page) {
  await page.evaluate(() => localStorage.clear());
  await page.context().clearCookies();
}

/** Plays through the API as the page's player, who is made a guest first if need be. */
export async function playAs(page, day, moves) {
  const { player } = await (await page.request.get("/api/v1/me")).json();
  if (!player) await page.request.post("/api/v1/players");
  const path = `/api/v1/daily/decks/${day}/attempts/${crypto.randomUUID()}`;
  await expect(await page.request.put(path, { data: { moves } })).toBeOK();
}

export async function fillIn(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** A board's rows, as "1 Name you 554". */
export const rowsOn = (page) => page.getByRole("list", { name: "Scores" }).getByRole("listitem");

export const CODE_FIELD = "Recovery code or device code";
