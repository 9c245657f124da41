/** By `build/page-templates.ts`. */
declare module "virtual:page-templates" {
  export const TEMPLATES: Record<
    import("@wordhand/engine/games").GameId | "home",
    { head: string; css: string; script: string }
  >;
}
