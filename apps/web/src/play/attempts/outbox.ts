/** Sends the queue of play events in order, and keeps trying until the server has answered for each. */

import { createEffect, createMemo, onSettled } from "solid-js";
import { gameDayKey } from "../../shared/games.ts";
import { ApiError, api } from "../../shared/server/api.ts";
import { onReturn, pauseAfter } from "../../shared/server/query.ts";
import { ensurePlayer } from "../../shared/server/session.ts";
import { changePlayer } from "../../shared/storage/change-player.ts";
import { latestPlayerId, me } from "../../shared/storage/current-player.ts";
import {
  changeAttempt,
  type Finished,
  isWaiting,
  markBegunSent,
  type PlayEvent,
  playEvents,
  queuedHere,
  takeInOlderEvents,
} from "../../shared/storage/play-events.ts";

/** After this many failures while online, later attempts on the same deal stop waiting for one. */
const STUCK_AFTER = 3;

/** What became of an event in this round of sending. One that keeps failing is `stuck`. */
type Setbacks = Map<string, "failed" | "stuck">;

const keyOf = ({ type, id }: PlayEvent): string => `${type} ${id}`;

async function sendAttempt({ game, day, id, moves }: Finished, onBehalfOf: string): Promise<void> {
  const inputs = { game, day, id, onBehalfOf, body: { moves } };
  const receipt = await api("PUT /daily/{game}/{day}/attempts/{id}", inputs);
  const { ranked, score, won, trophies, firstTry } = receipt;
  changeAttempt(id, { status: ranked ? "ranked" : "unranked", score, won, trophies, firstTry });
  markBegunSent(id);
  changePlayer({ type: "played", by: onBehalfOf, on: { game, day }, receipt });
}

/** Safe to repeat, from any tab: the server records an id once. */
async function send(event: PlayEvent, onBehalfOf: string): Promise<void> {
  const { type, game, day, id } = event;
  try {
    if (type === "finished") return await sendAttempt(event, onBehalfOf);
    await api("PUT /daily/{game}/{day}/begun/{id}", { game, day, id, onBehalfOf });
  } catch (error) {
    if (!(error instanceof ApiError) || !error.isFinal || error.isWrongPlayer) throw error;
    if (type === "finished") return changeAttempt(id, { status: "refused", reason: error.message });
  }
  markBegunSent(id);
}

/** The server goes by order of arrival, so only its own attempt may overtake a game's beginning. */
function holdsUp(earlier: PlayEvent, event: PlayEvent, setbacks: Setbacks): boolean {
  if (gameDayKey(earlier) !== gameDayKey(event)) return false;
  if (earlier.type === "begun") return earlier.id !== event.id;
  return setbacks.get(keyOf(earlier)) !== "stuck";
}

function nextToSend(setbacks: Setbacks): PlayEvent | undefined {
  const queue = playEvents.latest().filter(isWaiting);
  // A begun game alone is no reason to make a guest. It waits for an attempt or a sign-in.
  if (!latestPlayerId() && queue.every(({ type }) => type === "begun")) return undefined;
  return queue.find(
    (event, at) =>
      !setbacks.has(keyOf(event)) &&
      !queue.slice(0, at).some((earlier) => holdsUp(earlier, event, setbacks)),
  );
}

const failuresOf = new Map<string, number>();

function setbackFrom(key: string, error: unknown): "failed" | "stuck" {
  const failures = (failuresOf.get(key) ?? 0) + Number(navigator.onLine);
  failuresOf.set(key, failures);
  const isServerFault = error instanceof ApiError && error.problem?.code === "internal";
  return isServerFault || failures >= STUCK_AFTER ? "stuck" : "failed";
}

/** Tries each event that may go, once. If any fails, throws when the others have had their turn. */
async function sendRound(): Promise<void> {
  const setbacks: Setbacks = new Map();
  let failure: unknown;
  for (let event = nextToSend(setbacks); event; event = nextToSend(setbacks)) {
    // Read together with the event, since another window can change the player at any `await`.
    const player = latestPlayerId();
    if (!player) {
      await ensurePlayer();
      continue;
    }
    try {
      await send(event, player);
    } catch (error) {
      failure = error;
      if (error instanceof ApiError && error.problem?.code === "rate-limited") break;
      setbacks.set(keyOf(event), setbackFrom(keyOf(event), error));
    }
  }
  if (failure) throw failure;
}

let isDelivering = false;
let isDueAgain = false;
let failedRounds = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export async function deliver(): Promise<void> {
  takeInOlderEvents();
  isDueAgain = isDelivering;
  if (isDelivering) return;
  isDelivering = true;
  clearTimeout(timer);
  try {
    await sendRound();
    failedRounds = 0;
  } catch (error) {
    timer = setTimeout(deliver, pauseAfter(++failedRounds, error));
  } finally {
    isDelivering = false;
  }
  // Something may have been queued just as the round ended.
  if (isDueAgain && failedRounds === 0) await deliver();
}

export function keepDelivering(): void {
  const cause = createMemo(() => `${me()?.id} ${queuedHere()}`);
  createEffect(cause, () => void deliver());
  onSettled(() => onReturn(deliver));
}
