/** The built Worker, unmodified, beside a route that says what the server handed it. */
import worker from "./index.js";

export * from "./index.js";

export default {
  fetch: async (request, env, context) => {
    const { origin, pathname } = new URL(request.url);
    if (pathname !== "/api/echo") return worker.fetch(request, env, context);
    return Response.json({ origin, address: request.headers.get("CF-Connecting-IP") });
  },
  scheduled() {},
};
