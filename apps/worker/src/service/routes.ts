import { dayAt } from "@wordhand/engine";
import { daySchema } from "@wordhand/engine/files";
import { z } from "zod";
import { version } from "../../../../package.json";
import { createRoutes, json, type Routes } from "../http/routes.ts";
import { COOKIE } from "../players/session.ts";

const DESCRIPTION =
  "Every write, the export and the operator's routes can also answer 429 `rate-limited`, with Retry-After.";

const healthSchema = z.object({ status: z.literal("ok"), version: z.string(), day: daySchema });

/** The routes about the service itself. `app` is the whole of what they describe. */
export function serviceRoutes(app: Routes): Routes {
  const routes = createRoutes();
  const schemes = routes.openAPIRegistry;
  schemes.registerComponent("securitySchemes", "bearer", { type: "http", scheme: "bearer" });
  schemes.registerComponent("securitySchemes", "operator", {
    type: "http",
    scheme: "bearer",
    description: "The server's WORDHAND_OPERATOR_TOKEN",
  });
  schemes.registerComponent("securitySchemes", "cookie", {
    type: "apiKey",
    in: "cookie",
    name: COOKIE,
  });

  routes.openapi(
    {
      method: "get",
      path: "/health",
      summary: "Whether the Worker is up",
      responses: { 200: json("It is", healthSchema) },
    },
    (c) => c.json({ status: "ok" as const, version, day: dayAt(Date.now()) }, 200),
  );

  let document: object | undefined;
  routes.openapi(
    {
      method: "get",
      path: "/openapi.json",
      summary: "This description",
      responses: { 200: json("An OpenAPI 3.1 document", z.looseObject({})) },
    },
    (c) => {
      const info = { title: "Wordhand", version, description: DESCRIPTION };
      document ??= app.getOpenAPI31Document({ openapi: "3.1.0", info });
      return c.json(document, 200);
    },
  );
  return routes;
}
