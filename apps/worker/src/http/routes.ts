import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { malformed, readJson, readShape } from "@wordhand/engine/files";
import type { Context, TypedResponse } from "hono";
import type { z } from "zod";
import type { Env } from "../env.ts";
import { TITLES } from "./problem.ts";
import { problemSchema } from "./schema.ts";

export type Routes = OpenAPIHono<{ Bindings: Env }>;
export type RouteContext = Context<{ Bindings: Env }>;

export function createRoutes(): Routes {
  return new OpenAPIHono<{ Bindings: Env }>({
    defaultHook: (result) => {
      if (!result.success) throw malformed(result.error);
    },
  });
}

interface JsonAnswer<Schema> {
  description: string;
  content: { "application/json": { schema: Schema } };
}

export function json<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
): JsonAnswer<Schema> {
  return { description, content: { "application/json": { schema } } };
}

/** The refusals that a route can give. They are thrown, so handlers' types leave them out. */
export function problems(...statuses: (keyof typeof TITLES)[]): Record<never, never> {
  const content = { "application/problem+json": { schema: problemSchema } };
  return Object.fromEntries(statuses.map((s) => [s, { description: TITLES[s], content }]));
}

/**
 * Describes a route's body without the library's reader, which refuses a byte-order mark, UTF-16
 * and the content type that `curl -d` sends. The handler calls `readBody` instead.
 */
export function withBody<Route extends RouteConfig>(
  routes: Routes,
  schema: z.ZodType,
  route: Route,
): Route {
  const body = { required: true, content: { "application/json": { schema } } };
  routes.openAPIRegistry.registerPath({ ...route, request: { ...route.request, body } });
  return { ...route, hide: true };
}

/**
 * Describes a busy route without the library's validators, which cost more than the rest of a warm
 * read. The handler calls `readParams` instead.
 */
export function unvalidated<Route extends RouteConfig>(
  routes: Routes,
  route: Route & { hide?: boolean },
): Omit<Route, "request"> {
  const { request: _, ...rest } = route;
  if (!route.hide) routes.openAPIRegistry.registerPath(route);
  return { ...rest, hide: true } as Omit<Route, "request">;
}

export function readParams<T>(c: RouteContext, schema: z.ZodType<T>): T {
  return readShape(schema, c.req.param());
}

const texts = new WeakMap<object, string>();

/** Answers with an object that is cached and never changed, and so is written out only once. */
export function cachedJson<T extends object>(
  c: RouteContext,
  value: T,
): Response & TypedResponse<T, 200, "json"> {
  const text = texts.get(value) ?? JSON.stringify(value);
  texts.set(value, text);
  const response: Response = c.body(text, 200, { "Content-Type": "application/json" });
  return response as Response & TypedResponse<T, 200, "json">;
}

/** An address on the site that the request came to. */
export function siteUrl(c: RouteContext, path: string): string {
  return new URL(path, c.req.url).href;
}

export async function bodyBytes(c: RouteContext): Promise<Uint8Array> {
  return new Uint8Array(await c.req.raw.arrayBuffer());
}

export async function readBody(c: RouteContext): Promise<unknown> {
  return readJson(await bodyBytes(c));
}
