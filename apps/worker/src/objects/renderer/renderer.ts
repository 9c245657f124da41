import { DurableObject } from "cloudflare:workers";
import type { Env } from "../../env.ts";
import { Memory } from "../../platform/memory.ts";
import { column, migrate } from "../../platform/sql.ts";
import type { DrawnPage, Picture, Screen } from "../../rpc/shapes/drawings.ts";
import { drawPage } from "./page.ts";

const SCHEMA = [
  `CREATE TABLE images (
     number INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, drawn INTEGER NOT NULL,
     png BLOB NOT NULL);`,
];

/** An image has a player's name in it, so it is kept no longer than a link is passed round. */
const KEPT_MS = 7 * 24 * 3_600_000;
/** About 100 MB. */
const MOST_IMAGES = 2000;

const pages = new Memory<DrawnPage>(8);

/**
 * Draws what would take a Worker's call too long. All that it stores can be drawn again, so a
 * backup leaves it out.
 */
export class Renderer extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  /** One of the client's plain pages, with its first screen drawn in. */
  async page(plain: string, screen: Screen): Promise<DrawnPage> {
    const key = JSON.stringify([plain, screen]);
    const known = pages.get(this.env, key);
    return known ?? pages.set(this.env, key, await drawPage(this.env.ASSETS, plain, screen));
  }

  /** A picture's PNG. Callers who arrive while it is being drawn wait for that one. */
  image(digest: string, picture: Picture): Promise<ArrayBuffer> {
    return this.ctx.blockConcurrencyWhile(async () => {
      const query = "SELECT png FROM images WHERE digest = ?";
      return column<ArrayBuffer>(this.#sql, query, digest)[0] ?? this.#drawAndKeep(digest, picture);
    });
  }

  /** Drops the images that have had their time. */
  override async alarm(): Promise<void> {
    this.#sql.exec("DELETE FROM images WHERE drawn <= ?", Date.now() - KEPT_MS);
    const [oldest] = column<number>(this.#sql, "SELECT drawn FROM images ORDER BY number LIMIT 1");
    // An alarm for each image would cost as much as keeping it.
    if (oldest) await this.ctx.storage.setAlarm(Date.now() + KEPT_MS / 7);
  }

  async #drawAndKeep(digest: string, picture: Picture): Promise<ArrayBuffer> {
    // Imported only now, so that an isolate that draws no image never loads the WebAssembly.
    const { drawImage } = await import("./png.ts");
    const png = await drawImage(picture);
    const insert = "INSERT INTO images (digest, drawn, png) VALUES (?, ?, ?) RETURNING number";
    const { number } = this.#sql.exec<{ number: number }>(insert, digest, Date.now(), png).one();
    this.#sql.exec("DELETE FROM images WHERE number <= ?", number - MOST_IMAGES);
    const { storage } = this.ctx;
    if ((await storage.getAlarm()) === null) await storage.setAlarm(Date.now() + KEPT_MS);
    return png;
  }
}
