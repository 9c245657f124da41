// Loaded before any test: an import that a reset cuts short in an object never ends.
import "first-screen";
import { afterEach, beforeEach, vi } from "vitest";
import { deleteEverything, newIsolate, setClock, TODAY } from "./world.ts";

beforeEach(() => {
  setClock(`${TODAY}T12:00:00Z`);
  newIsolate();
});

afterEach(async () => {
  vi.restoreAllMocks();
  await deleteEverything();
});
