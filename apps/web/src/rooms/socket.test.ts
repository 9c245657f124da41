import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError, api } from "../shared/server/api.ts";
import { openSocket } from "./socket.ts";

vi.mock("../shared/server/api.ts", async (real) => ({ ...(await real()), api: vi.fn() }));
vi.mock("../shared/server/query.ts", () => ({ onReturn: () => () => {} }));

let sockets;
let room;

/** Opens at once, and answers heartbeats as the runtime does. */
class FakeSocket extends EventTarget {
  readyState = 1;
  sent = [];
  constructor() {
    super();
    sockets.push(this);
    setTimeout(() => this.dispatchEvent(new Event("open")));
  }
  hear(message) {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }
  send(text) {
    if (text.includes("ping")) this.hear({ type: "pong" });
    else this.sent.push(JSON.parse(text).type);
  }
  close() {}
}

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

function watch() {
  room = openSocket("BCFHJL", true, { onMessage() {}, onLost() {}, onShutOut() {} });
  return pass(1);
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "https://a.test" });
  api.mockReset();
});

afterEach(() => room.close(true));

test("a refused visitor waits for as long as the server asks", async () => {
  api.mockRejectedValueOnce(new ApiError({ status: 429, code: "rate-limited" }, 60_000));
  await watch();
  await pass(58);
  expect([api.mock.calls.length, sockets.length]).toEqual([1, 0]);
  await pass(5);
  expect(sockets).toHaveLength(1);
});

test.each([
  [{ phase: "move", remainingMs: 5000 }, ["sync"]],
  [{ phase: "move", remainingMs: 20_000 }, []],
  [{ phase: "move", remainingMs: 0, paused: true }, []],
  [{ phase: "over", remainingMs: 0 }, []],
])("ten silent seconds after the state %j, the room has been sent %j", async (state, sent) => {
  await watch();
  sockets[0].hear({ type: "state", ...state });
  await pass(10);
  expect(sockets[0].sent).toEqual(sent);
});
