/**
 * Daily games that went past their opening and were never finished. Each is noted while it is on the
 * table, so one that leaves the saved games by any way at all is known to have been given up.
 */
import * as v from "valibot";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { outbox } from "../../shared/storage/finished-attempts.ts";
import { playerList } from "../../shared/storage/player-storage.ts";
import { fields } from "../../shared/storage/stored-signal.ts";
import { VIEWS } from "../games/views.tsx";
import { isFinished, type SavedGame, savedGames } from "../table/saved-games.ts";
import type { GiveUp } from "./sending-order.ts";

/** How many are kept once the server knows of them, to tell a first try offline. */
const MOST_SENT = 40;

interface Begun extends GiveUp {
  sent: boolean;
}

export const begunGames = playerList<Begun>(
  "begun",
  v.object({
    id: v.string(),
    game: fields.game,
    day: fields.day,
    after: v.array(v.string()),
    sent: v.boolean(),
  }),
  (own, brought) => [...own, ...brought],
);

function dealUnderWay(savedGame: SavedGame): GameDay | undefined {
  const [game, day] = savedGame.seat.split("/");
  const isDaily = game === savedGame.game && game in VIEWS && v.is(fields.day, day);
  return isDaily && !isFinished(savedGame) && VIEWS[savedGame.game].isPastOpening(savedGame)
    ? { game: savedGame.game, day }
    : undefined;
}

/** Notes the games that have gone past their opening, and forgets those that have been finished. */
export function noteBegunGames(): void {
  const attempts = outbox.latest();
  begunGames.update((noted) => {
    const fresh = savedGames.latest().flatMap((savedGame) => {
      const on = noted.every(({ id }) => id !== savedGame.id) && dealUnderWay(savedGame);
      if (!on) return [];
      const earlier = attempts.filter((one) => gameDayKey(one) === savedGame.seat);
      // The first try is settled, so giving this game up would change nothing.
      if (earlier.some(({ status }) => status === "ranked")) return [];
      return [{ ...on, id: savedGame.id, after: earlier.map(({ id }) => id), sent: false }];
    });
    const unfinished = [...noted, ...fresh].filter(({ id }) => attempts.every((a) => a.id !== id));
    return fresh.length === 0 && unfinished.length === noted.length ? noted : unfinished;
  });
}

export function unsentGiveUps(): GiveUp[] {
  noteBegunGames();
  const saved = savedGames.latest();
  return begunGames.latest().filter(({ id, sent }) => !sent && saved.every((one) => one.id !== id));
}

export function markSent(id: string): void {
  begunGames.update((all) =>
    all
      .map((begun) => (begun.id === id ? { ...begun, sent: true } : begun))
      .filter(({ sent }, i) => !sent || i >= all.length - MOST_SENT),
  );
}
