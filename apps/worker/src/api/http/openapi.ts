/** The OpenAPI document, generated from the descriptions that validate the routes. */

import {
  OpenAPIRegistry,
  OpenApiGeneratorV31,
  type RouteConfig,
} from "@asteasolutions/zod-to-openapi";
import { ROUTES } from "../contract/index.ts";
import { problemSchema, TITLES } from "../contract/problems.ts";
import type { Refusal, Route } from "../contract/route.ts";
import { COOKIE } from "./cookies.ts";
import { API } from "./routes.ts";

const DESCRIPTION =
  "Every write, the export, and the rooms' and the operator's routes can also answer 429 `rate-limited`, with Retry-After. " +
  "A request whose Wordhand-Player header names another player than its cookie gets 409 `wrong-player`.";

const SCHEMES = {
  bearer: { type: "http", scheme: "bearer" },
  cookie: { type: "apiKey", in: "cookie", name: COOKIE },
  operator: { type: "http", scheme: "bearer", description: "The server's WORDHAND_OPERATOR_TOKEN" },
} as const;

const SECURITY: Record<NonNullable<Route["caller"]>, RouteConfig["security"]> = {
  player: [{ bearer: [] }, { cookie: [] }],
  optional: [{ bearer: [] }, { cookie: [] }, {}],
  operator: [{ operator: [] }],
};

function refusalsOf({ caller, query, body, alwaysUp, refusals = [] }: Route): Set<Refusal> {
  const all = new Set(refusals);
  if (query || body) all.add(400);
  if (caller === "player") all.add(401);
  if (caller === "operator") all.add(401).add(404);
  return alwaysUp ? all : all.add(503);
}

function responsesOf(route: Route): RouteConfig["responses"] {
  const problem = { "application/problem+json": { schema: problemSchema } };
  const refusals = [...refusalsOf(route)];
  return Object.fromEntries([
    ...Object.entries(route.answers).map(([status, { description, schema }]) => [
      status,
      { description, content: schema && { "application/json": { schema } } },
    ]),
    ...refusals.map((status) => [status, { description: TITLES[status], content: problem }]),
  ]);
}

function operationOf(key: string, route: Route): RouteConfig {
  const [method = "", path = ""] = key.split(" ");
  const { id, summary, caller, params, query, body: schema } = route;
  const body = schema && { required: true, content: { "application/json": { schema } } };
  return {
    method: method.toLowerCase() as RouteConfig["method"],
    path: API + path,
    operationId: id,
    summary,
    security: caller && SECURITY[caller],
    request: { params, query, body },
    responses: responsesOf(route),
  };
}

let document: Record<string, unknown> | undefined;

export function openApiDocument(version: string): Record<string, unknown> {
  if (document) return document;
  const registry = new OpenAPIRegistry();
  for (const [name, scheme] of Object.entries(SCHEMES)) {
    registry.registerComponent("securitySchemes", name, scheme);
  }
  for (const [key, route] of Object.entries(ROUTES)) registry.registerPath(operationOf(key, route));
  const info = { title: "Wordhand", version, description: DESCRIPTION };
  const generator = new OpenApiGeneratorV31(registry.definitions);
  document = { ...generator.generateDocument({ openapi: "3.1.0", info }) };
  return document;
}
