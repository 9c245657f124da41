/**
 * The three engines behind one small interface, at a phone's size. Each is the system's own build:
 * Puppeteer drives Chromium and Firefox, and WebKitGTK answers only to the older WebDriver.
 */
import { spawn } from "node:child_process";
import { globSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launch } from "puppeteer-core";
import { Builder, Key, Origin } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onPath } from "../../apps/cli/src/launch/programs.mjs";
import { LAUNCH } from "../support/chromium.ts";

const PHONE = { width: 390, height: 780 };

/** Without this, MiniBrowser's toolbar keeps its window 447 px wide. */
const NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0 }";

async function throughPuppeteer(options) {
  const browser = await launch({ ...options, defaultViewport: PHONE });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    tap: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async paste() {
      await page.keyboard.down("Control");
      await page.keyboard.press("v", { commands: ["paste"] });
      await page.keyboard.up("Control");
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function webkit(folder) {
  const [binary] = globSync("/usr/lib/*/webkit2gtk-*/MiniBrowser");
  mkdirSync(join(folder, "gtk-3.0"), { recursive: true });
  writeFileSync(join(folder, "gtk-3.0/gtk.css"), NARROW_TOOLBAR);
  const homes = ["CONFIG", "CACHE", "DATA"].map((kind) => [`XDG_${kind}_HOME`, folder]);
  const port = await findFreePort();
  const command = ["-a", "WebKitWebDriver", `--port=${port}`];
  // In a group of its own, so that the display and the browser can be ended with it.
  const { pid } = spawn("xvfb-run", command, {
    env: { ...process.env, ...Object.fromEntries(homes) },
    stdio: "ignore",
    detached: true,
  });
  const end = () => process.kill(-pid);
  process.once("exit", end);

  const server = `http://127.0.0.1:${port}`;
  await waitForServer(server, 30_000);
  const browserOptions = { binary, args: ["--automation"] };
  const driver = await new Builder()
    .usingServer(server)
    .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": browserOptions })
    .build();
  const toolbar = await driver.executeScript("return outerHeight - innerHeight");
  await driver
    .manage()
    .window()
    .setRect({ ...PHONE, height: PHONE.height + toolbar });

  return {
    open: (url) => driver.get(url),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    tap: (x, y) =>
      driver.actions().move({ x, y, origin: Origin.VIEWPORT, duration: 0 }).click().perform(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    paste: () => driver.actions().keyDown(Key.CONTROL).sendKeys("v").keyUp(Key.CONTROL).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    async close() {
      await driver.quit();
      process.off("exit", end);
      end();
    },
  };
}

/** Each starts a browser, which may keep files in `folder`. */
export const ENGINES = {
  chromium: () =>
    throughPuppeteer({
      executablePath: LAUNCH.executablePath ?? chromium.executablePath(),
      args: [...LAUNCH.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    }),
  firefox: () => throughPuppeteer({ browser: "firefox", executablePath: onPath("firefox-esr")[0] }),
  webkit,
};
