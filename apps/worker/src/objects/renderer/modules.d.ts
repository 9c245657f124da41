/** By the `Data` rule in `wrangler.json`. */
declare module "*.woff2" {
  const bytes: ArrayBuffer;
  export default bytes;
}

/** The client's `site/first-response/draw.tsx`, by `alias` in `wrangler.json`. */
declare module "first-screen" {
  type Screen = import("../../rpc/shapes/drawings.ts").Screen;
  export function drawScreen(screen: Screen): Promise<string>;
}
