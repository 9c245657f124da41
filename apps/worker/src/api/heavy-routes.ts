import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { heavyApp } from "./app.ts";
import { upkeep } from "./cron/upkeep.ts";

/**
 * Answers the routes that are marked `heavy`. On the free plan a Worker's call has 10 ms of CPU and
 * an object's has 30 s. This one stores nothing: it is the edge's own code with more time, and gets
 * a request only once the edge's guards and limits have passed it.
 */
export class HeavyRoutes extends DurableObject<Env> {
  override async fetch(request: Request): Promise<Response> {
    const waitUntil = (work: Promise<unknown>): void => this.ctx.waitUntil(work);
    return heavyApp.fetch(request, this.env, { waitUntil, passThroughOnException() {}, props: {} });
  }

  /** The scheduled jobs, since cron has no more time than a request. */
  upkeep(): Promise<void> {
    return upkeep(this.env);
  }
}
