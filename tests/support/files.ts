import { readFile } from "node:fs/promises";

/** The text of the file that pressing something downloads. */
export async function downloadedBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFile(await download.path(), "utf8");
}

/** What pressing a Copy button puts on the clipboard. */
export async function copiedBy(control) {
  const page = control.page();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await control.click();
  await page.getByRole("button", { name: "Copied" }).first().waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The text of a player's first share, for which they keep the name that they were given. */
export async function firstShareOf({ page, button }) {
  await button("Copy").click();
  return copiedBy(page.getByRole("button", { name: /^Stay as / }));
}
