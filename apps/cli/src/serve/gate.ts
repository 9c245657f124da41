/**
 * Miniflare listens on loopback ports, which every user of the machine can reach. So the Worker is
 * served behind a gate, which lets in only requests that carry this process's secret.
 */
import { randomBytes } from "node:crypto";

export const SECRET = randomBytes(32).toString("hex");

/** The front takes every `cf-` header off a caller's request, so nobody outside can send these. */
export const PASS = { "cf-wordhand-secret": SECRET };
export const RUN_JOBS = { ...PASS, "cf-wordhand-jobs": "run" };

/** The gate's module. It has no `scheduled` of its own, which workerd would run for anyone. */
export function gateBefore(main: string): string {
  return `
    import worker from "./${main}";
    export * from "./${main}";

    const bytesOf = (text) => new TextEncoder().encode(text);

    export default {
      async fetch(request, env, context) {
        const sent = bytesOf(request.headers.get("cf-wordhand-secret") ?? "");
        const secret = bytesOf(env.SERVER_SECRET);
        if (sent.length !== secret.length || !crypto.subtle.timingSafeEqual(sent, secret)) {
          return new Response(null, { status: 403 });
        }
        if (!request.headers.has("cf-wordhand-jobs")) return worker.fetch(request, env, context);
        await worker.scheduled({}, env, context);
        return new Response(null, { status: 204 });
      },
    };`;
}
