/** The busiest routes, each against the least that a Worker could do in its place. */
import { DEAL, GAME } from "../support/games.ts";
import { withRig } from "./rig/start.ts";
import { alternate, attemptMix, request, send, TODAY } from "./traffic.ts";

const ROUNDS = { rounds: 40, seconds: 25 };
/** Requests in a round. */
const READS = 1500;
const ATTEMPTS = 300;

const REPLAY = { format: 1, game: "decks", dictionary: "en-GB-1", deal: DEAL, moves: GAME[554] };

const repeated = (count, one) => () => Array(count).fill(one);

async function compare(rig, { name, game, bare, atLeast, mostCalls }) {
  const { first, second, ratio } = await alternate(
    ROUNDS,
    () => send(rig.game, game()),
    () => send(rig.bare, bare()),
  );
  // With the clock stopped, the board that this read fetches stays warm.
  await rig.skip({ stopped: true });
  await send(rig.game, [request("GET", `${TODAY}/leaderboard`)]);
  const requests = game();
  const { objectCalls } = await rig.metered(() => send(rig.game, requests), requests.length);
  await rig.skip();
  return [
    { name, value: first, unit: "/s" },
    { name: "  the bare route", value: second, unit: "/s" },
    { name: "  against the bare route", value: ratio, unit: "×", atLeast },
    { name: "  object calls each, when warm", value: objectCalls, unit: "", atMost: mostCalls },
  ];
}

async function compareRead(rig, name, path) {
  const response = await fetch(new URL(path, rig.game), {
    headers: { "Accept-Encoding": "identity" },
  });
  const body = await response.text();
  const answer = JSON.stringify({ body, headers: Object.fromEntries(response.headers) });
  await fetch(new URL("/answer", rig.bare), { method: "PUT", body: answer });
  return compare(rig, {
    name: `${name}, ${body.length} bytes`,
    game: repeated(READS, request("GET", path)),
    bare: repeated(READS, request("GET", "/answer")),
    atLeast: 0.6,
    mostCalls: 0,
  });
}

export function benchServer() {
  const waiting = ((ROUNDS.rounds + 1) * ATTEMPTS) / 2;
  const attempts = attemptMix();
  return withRig({ crowd: 10_000, waiting }, async (rig) => [
    ...(await compareRead(rig, "Today's deal", "/api/v1/daily/decks")),
    ...(await compareRead(rig, "The leaderboard", `${TODAY}/leaderboard`)),
    ...(await compare(rig, {
      name: "POST /verify",
      game: repeated(READS, request("POST", "/api/v1/verify", { json: REPLAY })),
      bare: repeated(READS, request("POST", "/parse", { json: REPLAY })),
      atLeast: 0.45,
      mostCalls: 0,
    })),
    ...(await compare(rig, {
      name: "A verified, durable attempt",
      game: () => attempts(ATTEMPTS),
      bare: repeated(ATTEMPTS, request("PUT", "/insert", { json: { moves: GAME[474] } })),
      atLeast: 0.27,
      mostCalls: 1,
    })),
  ]);
}
