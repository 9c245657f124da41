import { createRenderEffect } from "solid-js";
import * as v from "valibot";
import { storedSignal } from "../storage/stored-signal.ts";

export const theme = storedSignal("theme", v.picklist(["dark", "light", "device"]), "device");

export function applyTheme(): void {
  createRenderEffect(theme.value, (chosen) => {
    document.documentElement.dataset.theme = chosen;
  });
}
