import { type RouteContext, siteUrl } from "../http/routes.ts";

/** Also in `run_worker_first`, or the client's shell would be served in the Worker's place. */
export const PAGES = "/s";

export function pageUrl(c: RouteContext, id: string): string {
  return siteUrl(c, `${PAGES}/${id}`);
}

/** Chat apps keep an image by its address, so that changes whenever the picture does. */
export function imageUrl(c: RouteContext, id: string, digest: string): string {
  return `${pageUrl(c, id)}/image.png?v=${digest}`;
}
