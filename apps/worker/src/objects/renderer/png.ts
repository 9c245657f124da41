/** Takumi and its fonts. Import this only dynamically, or every isolate will load them. */
import fraunces from "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2";
import cyrillic from "@fontsource/inter/files/inter-cyrillic-600-normal.woff2";
import greek from "@fontsource/inter/files/inter-greek-600-normal.woff2";
import latin from "@fontsource/inter/files/inter-latin-600-normal.woff2";
import latinExtended from "@fontsource/inter/files/inter-latin-ext-600-normal.woff2";
import vietnamese from "@fontsource/inter/files/inter-vietnamese-600-normal.woff2";
import { initSync, type Node, Renderer } from "@takumi-rs/wasm";
import { IMAGE_SIZE, type Picture } from "../../rpc/shapes/drawings.ts";
import { layOut } from "./layout.ts";

const INTER = Object.entries({ latin, latinExtended, vietnamese, greek, cyrillic });
const FONTS = [
  { name: "Fraunces", data: fraunces },
  ...INTER.map(([subset, data]) => ({ name: `Inter ${subset}`, subsetOf: "Inter", data })),
];

let ready: Renderer | undefined;

async function start(): Promise<Renderer> {
  // The bundler would lift a static import to the top of the Worker, to be compiled at start-up.
  const wasm: unknown = await import("@takumi-rs/wasm/takumi_wasm_bg.wasm");
  // The package's types are for the module instantiated, but a Worker is given it compiled.
  initSync({ module: (wasm as { default: WebAssembly.Module }).default });
  const renderer = new Renderer();
  for (const font of FONTS) await renderer.registerFont(font);
  return renderer;
}

export async function render(
  node: Node,
  size: { width: number; height: number },
): Promise<ArrayBuffer> {
  ready ??= await start();
  return (await ready.render(node, size)).buffer;
}

export function drawImage(picture: Picture): Promise<ArrayBuffer> {
  return render(layOut(picture), IMAGE_SIZE);
}
