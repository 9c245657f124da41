import type { JSX } from "@solidjs/web";
import { createRenderEffect } from "solid-js";
import * as v from "valibot";
import { storedSignal } from "../storage/stored-signal.ts";
import { Choice } from "./choice.tsx";

const THEMES = { dark: "Dark", light: "Light", device: "Match device" } as const;

const theme = storedSignal("theme", v.picklist(["dark", "light", "device"]), "device");

export function applyTheme(): void {
  createRenderEffect(theme.value, (chosen) => {
    document.documentElement.dataset.theme = chosen;
  });
}

export function ThemeChoice(): JSX.Element {
  return (
    <Choice
      legend="Theme"
      options={THEMES}
      value={theme.value()}
      onChange={(chosen) => theme.update(() => chosen)}
    />
  );
}
