import { chromium } from "@playwright/test";
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { dayAt } from "@wordhand/engine";
import { DEAL as CARDS } from "../support/cardwords.ts";
import { LAUNCH } from "../support/chromium.ts";
import { DEAL } from "../support/games.ts";
import { RUN_DEAL } from "../support/run.ts";
import { startGame } from "../support/server.ts";
import { tableOn } from "../support/table.ts";

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const CPU_SLOWDOWN = 4;

/** Runs `measure` with a maker of cold, slow phones: 1.6 Mbit/s, 150 ms a round trip, CPU ÷ 4. */
export async function withPhones(measure) {
  // By the real clock, since a browser that finds its own wrong asks for everything twice.
  const server = await startGame({ time: new Date().toISOString() });
  const browser = await chromium.launch(LAUNCH);
  async function newPhone() {
    const viewport = { width: 360, height: 640 };
    const page = await browser.newPage({ baseURL: server.url, viewport, hasTouch: true });
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", NETWORK);
    const slowCpu = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
    await slowCpu(CPU_SLOWDOWN);
    return { ...tableOn(page), slowCpu, session };
  }
  try {
    await server.deal(dayAt(Date.now()), DEAL, "decks", CURRENT_VERSION);
    await server.deal(dayAt(Date.now()), CARDS, "cardwords");
    await server.deal(dayAt(Date.now()), RUN_DEAL, "run");
    return await measure(newPhone, server);
  } finally {
    await browser.close();
    await server.stop();
  }
}
