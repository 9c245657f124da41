/** Home for a player with as many people as anyone can have, against Home for one with none. */
import assert from "node:assert/strict";
import { MOST_FRIENDS, MOST_LEAGUES, MOST_MEMBERS } from "@wordhand/engine/leagues";
import { tokenOf } from "./rig/cast.ts";
import { withRig } from "./rig/start.ts";
import { alternate, attempt, request, send } from "./traffic.ts";

const SHARDS = 4;
const PEOPLE = MOST_FRIENDS + MOST_LEAGUES * (MOST_MEMBERS - 1);
const TARGETS = { kilobytes: 30, times: 10 };
const ROUNDS = { rounds: 60, seconds: 20 };
const IN_A_ROUND = 5;

const nthToken = (n) => tokenOf(1 + (n % SHARDS), Math.floor(n / SHARDS));

async function call(rig, token, method, path, json) {
  const init = {
    method,
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify(json),
  };
  const answer = await fetch(new URL(`/api/v1${path}`, rig.game), init);
  assert.ok(answer.ok, path);
  return answer.json();
}

/** Gives `own` every friend and fellow member that they can have, all different and all playing daily. */
async function connect(rig, own, others) {
  const accept = (tokens, path, { inviteUrl }) =>
    send(
      rig.game,
      tokens.map((token) =>
        request("POST", `/api/v1/${path}/${inviteUrl.split("/").at(-1)}`, { token, json: {} }),
      ),
    );
  await send(
    rig.game,
    [own, ...others].map((token) => attempt(token, 474)),
  );
  await accept(
    others.splice(0, MOST_FRIENDS),
    "friend-invites",
    await call(rig, own, "GET", "/friends"),
  );
  while (others.length > 0) {
    const league = await call(rig, own, "POST", "/leagues", { name: "Sunday Lunch" });
    await accept(others.splice(0, MOST_MEMBERS - 1), "league-invites", league);
  }
}

/** One request at a time, as one player's wait. */
const timer = (rig, token) => async () => {
  const home = [request("GET", "/api/v1/me/home", { token })];
  let ms = 0;
  for (let i = 0; i < IN_A_ROUND; i++) ms += 1000 / (await send(rig.game, home));
  return ms / IN_A_ROUND;
};

export function benchHome() {
  const waiting = Math.ceil((PEOPLE + 2) / SHARDS);
  return withRig({ shards: SHARDS, crowd: 0, waiting }, async (rig) => {
    const [own, lone, ...others] = Array.from({ length: PEOPLE + 2 }, (_, n) => nthToken(n));
    await connect(rig, own, others);
    await send(rig.game, [attempt(lone, 474)]);
    const home = await call(rig, own, "GET", "/me/home");
    assert.deepEqual(home.connections, { friends: MOST_FRIENDS, leagues: MOST_LEAGUES });
    assert.deepEqual(
      home.groups.map(({ played }) => played),
      [MOST_MEMBERS, MOST_MEMBERS, MOST_FRIENDS + 1],
    );
    const { first, second, ratio } = await alternate(ROUNDS, timer(rig, own), timer(rig, lone));
    const kilobytes = Buffer.byteLength(JSON.stringify(home)) / 1000;
    return [
      { name: "Home, alone", value: second, unit: "ms" },
      { name: "Home, with 200 friends and 20 full mini-leagues", value: first, unit: "ms" },
      { name: "  against alone", value: ratio, unit: "×", atMost: TARGETS.times },
      { name: "  size", value: kilobytes, unit: "KB", atMost: TARGETS.kilobytes },
    ];
  });
}
