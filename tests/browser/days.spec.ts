import { addDays } from "@wordhand/engine";
import { expectToFit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { moveTo } from "../support/navigation.ts";
import { playAs } from "../support/people.ts";

const OTHER_DEAL = { ...DEAL, deck: [...DEAL.deck].reverse().join("") };

// The device's own date is a day ahead of the server's, and its clock is years out.
test.use({ timezoneId: "Pacific/Kiritimati", viewport: { width: 320, height: 568 } });

test("a game keeps its cards through midnight, is told its deadline, and then that it missed it", async ({
  page,
  table,
  server,
  day,
}) => {
  const next = addDays(day, 1);
  await server.deal(next, OTHER_DEAL);
  await server.setClock(`${day}T23:59Z`);
  await page.clock.install();
  await table.open();
  await table.seed(GAME[57].slice(0, 4));

  await server.setClock(`${next}T00:01Z`);
  await page.clock.fastForward("02:00");
  await expect(page.getByText(/^Finish by \w+ 15:00 to be ranked/)).toBeVisible();
  await expectToFit(page, "a deadline");
  await page.route("**/attempts/*", (route) => route.abort());
  await table.play(GAME[57].slice(4));
  await expect(page.getByText(/ranked if it can be sent by \w+ 15:00/)).toBeVisible();

  await server.setClock(`${next}T08:01Z`);
  await page.clock.fastForward("08:00:00");
  await expect(page.getByText("Its day has closed, so it will be unranked")).toBeVisible();
  await page.getByRole("link", { name: "Play today's deal" }).click();
  await expect.poll(table.letters).toBe(OTHER_DEAL.deck);
  await page.unrouteAll();
  await page.goto("/");
  const notice = page.getByText(/^Your 57 of .* could not be sent before that day closed/);
  await expect(notice).toBeVisible();
  await table.button("OK").click();
  await expect(notice).toBeHidden();
});

test("a deal that cannot be played says so: every attempt is used, or its date does not exist", async ({
  page,
  day,
}) => {
  await playAs(page, day, GAME[57]);
  const attempt = () => `/api/v1/daily/decks/${day}/attempts/${crypto.randomUUID()}`;
  const data = { moves: GAME[57] };
  await Promise.all(Array.from({ length: 49 }, () => page.request.put(attempt(), { data })));
  await page.goto("/play/decks");
  await expect(page.getByText("You have used all 50 attempts on this deal, so")).toBeVisible();
  await moveTo(page, "/play/decks/2089-02-31");
  await expect(page.getByText("There is no page")).toBeVisible();
});
