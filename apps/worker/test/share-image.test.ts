import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { Renderer } from "@takumi-rs/wasm";
import { expect, test, vi } from "vitest";
import { drawableName } from "../src/api/shares/picture.ts";
import { render } from "../src/objects/renderer/png.ts";
import { contentsOf, dealKnownCards, GAME, linkTo, signUp } from "./play.ts";
import { evict, fetchFromWorker, newIsolate, passSeconds } from "./world.ts";

test("a link's image is a 1200 × 630 PNG, drawn once and kept for a week", async () => {
  await dealKnownCards();
  const path = `/s/${await linkTo(await signUp(), GAME[474])}/image.png`;
  const drawings = vi.spyOn(Renderer.prototype, "render");
  const [response] = await Promise.all([fetchFromWorker(path), fetchFromWorker(path)]);
  const png = await response.arrayBuffer();
  const header = new DataView(png);
  expect(response.headers.get("Content-Type")).toBe("image/png");
  expect([0, 16, 20].map((at) => header.getUint32(at))).toEqual([0x89504e47, 1200, 630]);

  await evict();
  newIsolate();
  const again = await fetchFromWorker(`${path}?v=anything`);
  expect((await again.arrayBuffer()).byteLength).toBe(png.byteLength);
  expect(drawings).toHaveBeenCalledOnce();

  passSeconds(7 * 24 * 3600);
  const renderer = env.RENDERER.getByName("weur/images/1");
  expect((await contentsOf(renderer)).images).toContain("digest");
  await runDurableObjectAlarm(renderer);
  expect((await contentsOf(renderer)).images).toBe("[]");
});

test.each([
  [`<b>"Zoë" & 'Łukasz'</b>`, `<b>"Zoë" & 'Łukasz'</b>`],
  ["Nguyễn Ελένη Жанна", "Nguyễn Ελένη Жанна"],
  ["🎉 Sam 👨‍👩‍👧 Lee ❤️", "Sam Lee"],
  ["𝓑𝓸𝓫 Ｊｒ", "Bob Jr"],
  ["W".repeat(30), "W".repeat(30)],
  ["🎉🎉", "A Wordhand player"],
  ["مرحبا 42", "A Wordhand player"],
  ["Taro 山田", "A Wordhand player"],
])("the image draws a name as text, or says it has none: %#", (name, drawn) => {
  expect(drawableName(name)).toBe(drawn);
});

test("no character that a name can keep is drawn as a missing glyph", async () => {
  const drawn = async (text) => {
    const node = { type: "text", text, style: { fontFamily: "Inter", fontWeight: 600 } };
    return new Uint8Array(await render(node, { width: 24, height: 24 })).join();
  };
  const missing = await drawn("山");
  expect(await drawn("ש")).toBe(missing);

  const every = Array.from({ length: 0x2200 }, (_, code) => String.fromCharCode(code));
  const kept = every.filter((character) => drawableName(character) === character);
  expect(kept.length).toBeGreaterThan(500);
  const boxes = [];
  for (const character of kept) if ((await drawn(character)) === missing) boxes.push(character);
  expect(boxes).toEqual([]);
});
