import { test as base, expect } from "@playwright/test";

/** Hands a context to a test, which then fails if a page throws or breaks its security policy. */
export async function watch(context, use) {
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => {
      const { effectiveDirective, blockedURI, sourceFile, lineNumber } = event;
      throw new Error(`${effectiveDirective} blocked ${blockedURI} at ${sourceFile}:${lineNumber}`);
    });
  });
  await use(context);
  expect(errors).toEqual([]);
}

export const watched = base.extend({ context: ({ context }, use) => watch(context, use) });
