/** Serves the routes that `contract/` describes: the one way in which a request is validated. */

import { readJson, readShape } from "@wordhand/engine/files";
import type { Context, Hono } from "hono";
import type { z } from "zod";
import type { Env } from "../../env.ts";
import { callHeavyRoutes } from "../../rpc/call.ts";
import type { ROUTES } from "../contract/index.ts";
import type { AnswerOf, Read, Route } from "../contract/route.ts";
import { cutOff } from "./problem.ts";

export const API = "/api/v1";

/** Also in `run_worker_first`, or the client's shell would be served in the Worker's place. */
export const PAGES = "/s";

export type App = Hono<{ Bindings: Env }>;
export type RouteContext = Context<{ Bindings: Env }>;

type Table = typeof ROUTES;

interface Input<R> {
  params: Read<R, "params">;
  query: Read<R, "query">;
  body: R extends { holdsMoves: true } ? Uint8Array : Read<R, "body">;
}

type Result<R extends Route> = AnswerOf<R> extends undefined ? unknown : AnswerOf<R>;

/** A handler is given a request that has been validated. It returns its answer, or throws a refusal. */
export type Handlers = {
  [Key in keyof Table]: (c: RouteContext, input: Input<Table[Key]>) => Promise<Result<Table[Key]>>;
};

type AnyInput = Record<keyof Input<Route>, unknown>;
type AnyHandler = (c: RouteContext, input: AnyInput) => Promise<object>;

/** An address on the site that the request came to. */
export function siteUrl(c: RouteContext, path: string): string {
  return new URL(path, c.req.url).href;
}

async function readBody(
  c: RouteContext,
  schema: z.ZodType,
  { holdsMoves, mostBytes }: Route,
): Promise<unknown> {
  const bytes = await c.req.raw.bytes().catch(() => Promise.reject(cutOff()));
  return holdsMoves ? bytes : readShape(schema, readJson(bytes, mostBytes));
}

const texts = new WeakMap<object, string>();

function cachedText(answer: object): string {
  const text = texts.get(answer) ?? JSON.stringify(answer);
  texts.set(answer, text);
  return text;
}

function serve(route: Route, handle: AnyHandler): (c: RouteContext) => Promise<Response> {
  const { params, query, body, answers } = route;
  const write = route.cached ? cachedText : JSON.stringify;
  return async (c) => {
    if (!answers[200]) c.status(answers[201] ? 201 : 204);
    const answer = await handle(c, {
      params: params && readShape(params, c.req.param()),
      query: query && readShape(query, c.req.query()),
      body: body && (await readBody(c, body, route)),
    });
    if (answers[101]) return answer as Response;
    if (answers[204]) return c.body(null);
    return c.body(write(answer), { headers: { "Content-Type": "application/json" } });
  };
}

export async function passToObject(c: RouteContext): Promise<Response> {
  const { raw } = c.req;
  const answer = await callHeavyRoutes(c.env, String(raw.cf?.colo ?? "local"), (object) =>
    object.fetch(raw),
  );
  // A copy, since a fetched answer's headers cannot be added to.
  return new Response(answer.body, answer);
}

/** Adds every route to the edge's app, which passes the heavy ones on to the object's. */
export function mount(apps: { edge: App; heavy: App }, routes: Table, handlers: Handlers): void {
  for (const key of Object.keys(routes) as (keyof Table)[]) {
    const [method = "", path = ""] = key.split(" ");
    const pattern = API + path.replace(/\{(\w+)\}/g, ":$1");
    const route: Route = routes[key];
    const answer = serve(route, handlers[key] as AnyHandler);
    if (route.heavy) apps.heavy.on(method, pattern, answer);
    apps.edge.on(method, pattern, route.heavy ? passToObject : answer);
  }
}
