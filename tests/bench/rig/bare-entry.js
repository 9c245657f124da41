/** The least that a Worker can do for each kind of request: what the game is measured against. */
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";

export class Table extends DurableObject {
  constructor(ctx, env) {
    super(ctx, env);
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, body TEXT)");
  }

  insert(body) {
    this.ctx.storage.sql.exec("INSERT INTO rows (body) VALUES (?)", body);
  }
}

/** Stores each message as one row, and sends it to every socket. */
export class Relay extends Table {
  fetch() {
    const [theirs, ours] = Object.values(new WebSocketPair());
    this.ctx.acceptWebSocket(ours);
    return new Response(null, { status: 101, webSocket: theirs });
  }

  webSocketMessage(_, message) {
    this.insert(message);
    for (const socket of this.ctx.getWebSockets()) socket.send(message);
  }

  webSocketClose() {}
}

let answer;

export default new Hono()
  .put("/answer", async (c) => {
    answer = await c.req.json();
    return c.body(null);
  })
  .get("/answer", () => new Response(answer.body, { headers: answer.headers }))
  .get("/relay/:name", (c) => c.env.RELAY.getByName(c.req.param("name")).fetch(c.req.raw))
  .post("/parse", async (c) => c.json({ moves: (await c.req.json()).moves.length }))
  .put("/insert", async (c) => {
    await c.env.TABLE.getByName("one").insert(await c.req.text());
    return c.json({ stored: true }, 201);
  });
