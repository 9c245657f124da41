import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { CURRENT_VERSION, newestVersion } from "@wordhand/dictionary";
import { addDays } from "@wordhand/engine";
import { beforeEach, describe, expect, test } from "vitest";
import {
  as,
  contentsOf,
  dealKnownCards,
  GAME,
  read,
  recover,
  shardObject,
  signUp,
  signUpAccount,
  startDay,
  submit,
} from "./play.ts";
import { api, broken, newIsolate, passSeconds, TODAY } from "./world.ts";

describe("looking a word up", () => {
  beforeEach(() => newIsolate({ ASSETS: env.ASSETS }));

  test("a word in any case is defined, through its lemma", async () => {
    const { body } = await api("GET", "/words/Exhausted");
    expect(body).toMatchObject({
      word: "EXHAUSTED",
      dictionary: CURRENT_VERSION,
      playable: true,
      everyday: true,
    });
    expect(body.senses).toContainEqual(
      expect.objectContaining({ lemma: "exhaust", partOfSpeech: "verb", form: "past" }),
    );
  });

  test("with both spellings, an American one is playable and defined, but not everyday", async () => {
    newIsolate({ ASSETS: env.ASSETS, WORDHAND_SPELLING: "both" });
    expect((await api("GET", "/words/color")).body).toMatchObject({
      dictionary: newestVersion("both"),
      playable: true,
      everyday: false,
      senses: expect.arrayContaining([expect.objectContaining({ lemma: "colour" })]),
    });
    expect((await api("GET", "/health")).body.spelling).toBe("both");
  });

  test.each([
    ["a non-word", "QZX", false],
    ["an American spelling", "COLOR", false],
    ["a masked word", "ARSE", true],
  ])("%s has no senses", async (_, word, playable) => {
    const { status, body } = await api("GET", `/words/${word}`);
    expect([status, body.playable, body.senses]).toEqual([200, playable, []]);
  });

  test.each(["A", "ABCDEFGHIJ", "R2D2", "caf%C3%A9", "stra%C3%9Fe"])(
    "%s is malformed",
    async (word) => {
      const { body } = await api("GET", `/words/${word}`);
      expect(body).toMatchObject({ code: "malformed", detail: expect.stringContaining("word") });
    },
  );

  test("definitions that cannot be read are not reported as missing", async () => {
    newIsolate({ ASSETS: broken() });
    expect((await api("GET", "/words/FUR")).body.code).toBe("unavailable");
  });
});

describe("the word book", () => {
  beforeEach(() => dealKnownCards());

  const book = (player) => read(player, "/me/word-book");
  const words = async (player, list) => (await book(player))[list].map(({ word }) => word).sort();
  const save = (player, word) => as(player, "PUT", `/me/saved-words/${word}`);
  const inShard = (work) =>
    runInDurableObject(shardObject(1), (_, { storage }) => work(storage.sql));
  const playedRows = async () => (await contentsOf(shardObject(1))).played_words;

  test("it has each word once, best first, with the first day on which it scored that", async () => {
    const player = await signUp();
    await submit(player, GAME[474]);
    await book(player);
    await startDay(addDays(TODAY, 1));
    await submit(player, GAME[554], { day: addDays(TODAY, 1) });
    const { played } = await book(player);
    expect(played).toHaveLength(6);
    expect(played.slice(0, 2)).toEqual([
      { word: "OBJECTIVE", game: "decks", points: expect.any(Number), day: addDays(TODAY, 1) },
      { word: "EXPLICIT", game: "decks", points: 144, day: TODAY },
    ]);
  });

  test("an attempt on an open day writes nothing for it, and shows at the next opening", async () => {
    const player = await signUp();
    await submit(player, GAME[57]);
    await book(player);
    const before = await playedRows();
    await submit(player, GAME[474]);
    expect(await playedRows()).toBe(before);
    expect(await words(player, "played")).toEqual(["EXPLICIT", "FUR", "FURS", "LIP", "OVA"]);
  });

  test("an archive game from before the last opening is in it", async () => {
    const player = await signUp();
    await startDay(addDays(TODAY, 5));
    await submit(player, GAME[57], { day: addDays(TODAY, 5) });
    await book(player);
    await submit(player, GAME[474]);
    expect(await words(player, "played")).toContain("EXPLICIT");
  });

  test("a long history is read a part at a time, and only once", async () => {
    const player = await signUp();
    const addLog = (daysAgo, log) =>
      inShard((sql) => {
        const values = [player.player.id, addDays(TODAY, -daysAgo), log];
        sql.exec(
          `INSERT OR REPLACE INTO attempts (player, game, day, id, number, score, ranked, received_at, log)
           VALUES (?, 'decks', ?, 'id', 1, 0, 0, 0, ?)`,
          ...values,
        );
      });
    for (let daysAgo = 3; daysAgo < 250; daysAgo++) await addLog(daysAgo, "FUR");
    await addLog(2, "LIP");
    expect(await book(player)).toMatchObject({ complete: false, played: [{ word: "FUR" }] });
    expect(await book(player)).toMatchObject({ complete: true, played: { length: 2 } });
    await addLog(2, "OVA");
    expect(await words(player, "played")).toEqual(["FUR", "LIP"]);
  });

  test("saving and unsaving are safe to repeat, and the newest word is first", async () => {
    const player = await signUp();
    for (const word of ["qi", "ZEBU", "QI", "fur"]) {
      expect((await save(player, word)).status).toBe(204);
      passSeconds(1);
    }
    for (const _ of [1, 2]) {
      expect((await as(player, "DELETE", "/me/saved-words/FUR")).status).toBe(204);
    }
    expect((await book(player)).saved.map(({ word }) => word)).toEqual(["ZEBU", "QI"]);
    expect(await read(player, "/me/saved-words/qi")).toEqual({ saved: true });
    expect(await read(player, "/me/saved-words/fur")).toEqual({ saved: false });
  });

  test("a non-word cannot be saved, nor a word past the thousandth", async () => {
    const player = await signUp();
    expect((await save(player, "QZX")).body.code).toBe("not-found");
    await inShard((sql) => {
      for (let n = 1; n < 1000; n++) {
        sql.exec("INSERT INTO saved_words VALUES (?, ?, 0)", player.player.id, String(n));
      }
    });
    expect((await save(player, "QI")).status).toBe(204);
    expect((await save(player, "QI")).status).toBe(204);
    expect((await save(player, "FUR")).body.code).toBe("limit-reached");
  });

  test("it follows a guest into an account, is exported, and is deleted from both", async () => {
    const [account, guest] = [await signUpAccount(), await signUp("NA")];
    await submit(guest, GAME[474]);
    await save(guest, "ZEBU");
    await book(guest);
    await startDay(addDays(TODAY, 5));
    await submit(account, GAME[57], { day: addDays(TODAY, 5) });
    await save(account, "QI");
    await book(account);

    await recover(account, guest);
    expect(await words(account, "saved")).toEqual(["QI", "ZEBU"]);
    expect(await words(account, "played")).toEqual(["EXPLICIT", "FUR", "FURS", "LIP", "OVA"]);
    expect((await read(account, "/me/export")).wordBook).toEqual(await book(account));

    await as(account, "DELETE", "/me");
    for (const shard of [1, 2]) {
      const tables = await contentsOf(shardObject(shard));
      expect([tables.played_words, tables.saved_words]).toEqual(["[]", "[]"]);
    }
  });
});
