/** The built Worker, unmodified, with its objects, KV and files all in another process. */
import { env } from "cloudflare:workers";
import real from "./index.js";

const realNow = Date.now;
Date.now = () => realNow() + env.CLOCK_SHIFT;

const bindings = { ...env, KV: env.STORE, ASSETS: env.STORE };

export default {
  async fetch(request, _, context) {
    const path = request.url.slice(request.url.lastIndexOf("/"));
    if (path === "/cron") await real.scheduled({}, bindings);
    else if (path === "/bare") await env.DIRECTORY.getByName("directory").list();
    else return real.fetch(request, bindings, context);
    return new Response();
  },
};
