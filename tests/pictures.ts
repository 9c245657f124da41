/** `npm run pictures`: photographs the built game for the README, and renders its icons and link preview. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { LAUNCH } from "./support/chromium.ts";
import { DEAL, GAME } from "./support/games.ts";
import { RUN_DEAL, runOn, WON_RUN } from "./support/run.ts";
import { startGame } from "./support/server.ts";
import { tableOn } from "./support/table.ts";

const DAY = "2027-12-25";
const inRepo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const server = await startGame({ time: "2027-12-01T12:00Z" });
const browser = await chromium.launch(LAUNCH);

async function render(path, viewport, html) {
  const page = await browser.newPage({ viewport });
  await page.setContent(html);
  await page.screenshot({ path: inRepo(path) });
}

async function photographGame() {
  await server.setClock(`${DAY}T12:00Z`);
  await server.deal(DAY, DEAL);
  await server.deal(DAY, RUN_DEAL, "run");
  const viewport = { width: 390, height: 780 };
  const page = await browser.newPage({
    baseURL: server.url,
    viewport,
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  const table = tableOn(page);
  const shots = [];

  const shoot = async () => {
    await page.waitForLoadState("networkidle");
    shots.push(await page.screenshot());
  };

  await page.goto("/");
  await page.getByRole("link", { name: "Practice" }).waitFor();
  await shoot();

  await table.open();
  await table.button("Skip").click();
  await table.playWords(["FURS"]);
  await page.keyboard.type("EXPLICIT");
  await shoot();

  await table.seed(GAME[554]);
  await page.getByText("The Crown word was").waitFor();
  await page.getByText("Verified").first().waitFor();
  await shoot();

  const run = runOn(page);
  await run.open();
  await run.play(WON_RUN.slice(0, 7));
  await run.playWords(WON_RUN[7].words.slice(0, 1));
  await shoot();
  return shots;
}

/** What a chat app shows for any link but a result's, in the game's own cards and fonts. */
async function drawPreview() {
  const viewport = { width: 1200, height: 630 };
  const page = await browser.newPage({ viewport, bypassCSP: true, colorScheme: "dark" });
  await page.route("**/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.goto(server.url);
  const cards = [..."WORDHAND"].map(
    (letter, at) =>
      `<b style="width:128px;padding:32px 0;border-radius:16px;font:700 92px var(--serif);
        color:var(--card-${"AO".includes(letter) ? "red" : "ink"});background:var(--${at ? "card" : "gold"});
        box-shadow:0 7px var(--card-edge),0 14px 24px var(--shadow);
        rotate:${(at - 3.5) * 3}deg;translate:0 ${(at - 3.5) ** 2 * 3.6}px">${letter}</b>`,
  );
  await page.locator("body").evaluate(
    async (body, html) => {
      body.innerHTML = html;
      body.getBoundingClientRect();
      await document.fonts.ready;
    },
    `<div style="display:grid;place-content:center;height:630px;text-align:center">
      <div style="display:flex;gap:8px;margin-bottom:90px">${cards.join("")}</div>
      <p style="font:700 64px var(--serif);color:var(--gold)">A daily word-card game</p>
      <p style="font-size:36px;color:var(--muted)">One deal a day, the same for everyone</p>
    </div>`,
  );
  await page.screenshot({ path: inRepo("apps/web/public/preview.png") });
}

try {
  await drawPreview();
  const phones = (await photographGame()).map(
    (shot) =>
      `<img style="border-radius:22px" src="data:image/png;base64,${shot.toString("base64")}">`,
  );
  const row = `<body style="margin:24px;display:flex;gap:24px;background:#e8e3d4">${phones.join("")}`;
  await render("docs/screenshot.png", { width: 1680, height: 828 }, row);

  const icon = readFileSync(inRepo("apps/web/public/icon.svg"), "utf8").replace('rx="96"', "");
  for (const size of [192, 512]) {
    const html = `<body style="margin:0;display:grid">${icon}`;
    await render(`apps/web/public/icon-${size}.png`, { width: size, height: size }, html);
  }
} finally {
  await browser.close();
  await server.stop();
}
