/** `npm test` finds or installs a Chromium. Without `CHROME_PATH`, Playwright uses its own. */
export const LAUNCH = {
  executablePath: process.env.CHROME_PATH || undefined,
  // The headless shell would snap letters to whole pixels, which no phone does.
  args: ["--font-render-hinting=none"],
};
