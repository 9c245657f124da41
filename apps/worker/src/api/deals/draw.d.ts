/** Built by the client, from `apps/web/src/site/first-response/draw.tsx`. */
declare module "*/dist-worker/draw.js" {
  type Deal = import("../contract/daily.ts").DescribedDeal;
  export function drawPage(
    deals: Deal[],
    shown?: Deal,
  ): Promise<import("../contract/daily.ts").DrawnPage>;
}
