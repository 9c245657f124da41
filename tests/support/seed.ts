import { positionAfter } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";

/** In the page: saves a game as another tab would have. */
function save({ savedGame, attempt }) {
  const owners = JSON.parse(localStorage["wordhand.1.owners"] ?? "[]");
  const player = JSON.parse(localStorage["wordhand.1.profile"] ?? "null")?.player.id ?? "";
  const slot = [...owners, player].indexOf(player);
  const change = (name, changed) => {
    const key = `wordhand.1.${name}${slot || name === "events" ? `.${slot}` : ""}`;
    localStorage[key] = JSON.stringify(changed(JSON.parse(localStorage[key] ?? "[]")));
  };
  if (attempt) change("events", (all) => [...all, attempt]);
  change("sittings", (all) => [savedGame, ...all.filter(({ seat }) => seat !== savedGame.seat)]);
  change("tutorials", (games) => [...new Set([...games, savedGame.game])]);
  for (const event of ["storage", "online"]) dispatchEvent(new Event(event));
}

/**
 * Makes `moves` the game so far at the open daily table. If they finish it, the page shows its
 * result and sends it to the server, just as after the last move.
 */
export async function seedGame(page, moves) {
  const dealUrl = new URL(page.url().replace("/play/", "/api/v1/daily/"));
  // The page may know the server by a name that only its browser resolves.
  dealUrl.hostname = "127.0.0.1";
  const { game, day, dictionary, deal } = await (await fetch(dealUrl)).json();
  const id = crypto.randomUUID();
  const position = positionAfter(GAMES[game], deal, moves);
  const { score } = position;
  const isFinished = GAMES[game].isOver(position);
  await page.evaluate(save, {
    savedGame: { seat: `${game}/${day}`, id, game, dictionary, deal, moves, timed: true },
    attempt: isFinished && { type: "finished", game, day, id, moves, score, status: "waiting" },
  });
}
