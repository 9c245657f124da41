const LOGGED_EVERY_MS = 5000;

/** How far a long task is, on stderr: one line that is rewritten, or in a log a line now and then. */
export class Progress {
  #loggedAt = 0;

  show(text: string): void {
    if (process.stderr.isTTY) {
      this.end();
      process.stderr.write(text);
    } else if (Date.now() >= this.#loggedAt + LOGGED_EVERY_MS) {
      this.#loggedAt = Date.now();
      console.error(text);
    }
  }

  end(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
