/** A fault that the user can mend. It is shown as its message, with no stack. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function usageError(message: string): Failure {
  return new Failure(`${message}\nSee "wordhand --help".`, 2);
}

/** Node's code for a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
