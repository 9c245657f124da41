/**
 * This file only re-exports, so that a bundler can take one of the three and leave the others.
 * It names what it takes from `rules.ts`, which esbuild otherwise bundles but never runs.
 */
export * from "./games.ts";
export * from "./list.ts";
export { isFinished, positionOf, RULES } from "./rules.ts";
