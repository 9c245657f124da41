import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { addDays } from "@wordhand/engine";
import { expect, test } from "vitest";
import {
  as,
  dealKnownCards,
  GAME,
  giveUp,
  read,
  recover,
  settledBoard,
  signUp,
  signUpAccount,
  submit,
} from "./play.ts";
import { OPERATOR, setClock, TODAY } from "./world.ts";

const suspects = () => read(OPERATOR, "/operator/suspects");
const search = async (text) =>
  (await as(OPERATOR, "POST", "/operator/players/search", { text })).body.players;
const idsOf = (list) => list.map(({ player }) => player.id).sort();

/** Starts a day on which 554 is just 95% of perfect, and 474 is not. */
async function startSolvedDay(day) {
  setClock(`${day}T12:00Z`);
  await runInDurableObject(env.BOARDS.getByName(`decks/${day}`), (_, { storage }) => {
    storage.sql.exec("INSERT INTO targets VALUES ('everyday', 500), ('perfect', 583)");
  });
  await dealKnownCards(day);
}

test("near-perfect first tries on three of a player's last five days are listed, and hide nobody", async () => {
  const histories = {
    thrice: [null, 554, 57, null, 554, 474, 554],
    twice: [null, null, 554, 474, 474, 474, 554],
    longAgo: [554, 554, 554, 57, 57, 57, 554],
    afterGivingUp: [null, null, null, null, "gives up", 554, 554],
  };
  const players = [await signUp("NA"), await signUp("EU"), await signUp("EU"), await signUp("AS")];
  for (let index = 0; index < 7; index++) {
    const day = addDays(TODAY, index);
    await startSolvedDay(day);
    for (const [who, history] of Object.values(histories).entries()) {
      const first = history[index];
      if (!first) continue;
      if (first === "gives up") await giveUp(players[who], { day });
      else await submit(players[who], GAME[first], { day });
      await submit(players[who], GAME[554], { day });
    }
  }
  const { nearPerfect } = await suspects();
  expect(nearPerfect).toMatchObject([{ player: players[0].player, hidden: false, game: "decks" }]);
  expect(nearPerfect[0].days.map(({ first }) => first)).toEqual([554, 474, 554, 57, 554]);
  expect(nearPerfect[0].days[0]).toEqual({ day: addDays(TODAY, 6), first: 554, perfect: 583 });
  expect((await settledBoard(addDays(TODAY, 6))).players).toBe(4);
});

test("new guests with one game are listed without its words, and hidden or shown at once", async () => {
  setClock(`${addDays(TODAY, -5)}T12:00Z`);
  const regular = await signUp();
  await startSolvedDay(TODAY);
  const guests = [];
  for (const [ms, continent] of ["EU", "EU", "NA", "NA", "AS"].entries()) {
    guests.push(await signUp(continent));
    const moves = GAME[554].map((move) => (move.ms ? { ...move, ms } : move));
    await submit(guests.at(-1), moves);
    if (guests.length === 4) {
      for (const player of [regular, guests[0]]) await submit(player, GAME[554]);
      expect((await suspects()).copied).toEqual([]);
    }
  }
  const { copied } = await suspects();
  expect(copied).toMatchObject([{ game: "decks", day: TODAY, score: 554, count: 5 }]);
  expect(idsOf(copied[0].players)).toEqual(idsOf(guests));
  expect(JSON.stringify(copied)).not.toContain("OBJECTIVE");

  const hide = (hidden) =>
    as(OPERATOR, "PUT", "/operator/hidden", { players: [...idsOf(guests), "nobody"], hidden });
  expect((await hide(true)).body).toEqual({ unknown: ["nobody"] });
  expect(idsOf((await settledBoard()).entries)).toEqual(idsOf([regular]));
  expect((await suspects()).copied[0].players.every(({ hidden }) => hidden)).toBe(true);
  await hide(false);
  expect((await settledBoard()).players).toBe(6);
});

test("a player is found by part of their name or by their id, on any shard", async () => {
  await dealKnownCards();
  const [zoe, other] = [await signUp("NA"), await signUp("EU")];
  await as(zoe, "PATCH", "/me", { name: "Zoë 100%" });
  await as(other, "PATCH", "/me", { name: "Not Zoë at all" });
  await submit(zoe, GAME[474]);
  expect(await search(" zoe\u0308")).toMatchObject([
    { player: { id: zoe.player.id }, lastPlayed: { game: "decks", day: TODAY, score: 474 } },
    { player: { id: other.player.id }, lastPlayed: null },
  ]);
  expect(idsOf(await search("%"))).toEqual(idsOf([zoe]));
  expect(idsOf(await search(other.player.id))).toEqual(idsOf([other]));
});

test.each([
  ["Élodie", "élodie"],
  ["Élodie", "ELODIE"],
  ["Иван", "иван"],
  ["Οδυσσέας", "ΟΔΥΣ"],
])("%s is found by %s, since case and accents make no difference", async (name, text) => {
  const guest = await signUp();
  await as(guest, "PATCH", "/me", { name });
  expect(idsOf(await search(text))).toEqual(idsOf([guest]));
});

test("any id on a closed board finds someone to hide: a merged guest's, or a deleted player's", async () => {
  const [guest, account, gone] = [await signUp("NA"), await signUpAccount(), await signUp()];
  await recover(account, guest);
  await as(gone, "DELETE", "/me");
  expect(idsOf(await search(guest.player.id))).toEqual(idsOf([account]));
  expect(idsOf(await search(gone.player.id))).toEqual(idsOf([gone]));
});
