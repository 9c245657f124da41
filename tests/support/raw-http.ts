/** HTTP as bytes, for requests that `fetch` would refuse to send, or would tidy. */
import { connect } from "node:net";
import { text } from "node:stream/consumers";

export function connectTo(url) {
  return connect(new URL(url).port, "127.0.0.1");
}

export function head(line, ...headers) {
  return `${[`${line} HTTP/1.1`, "Host: localhost", ...headers].join("\r\n")}\r\n\r\n`;
}

/** Sends bytes on one connection, and gives all that comes back before the server closes it. */
export function exchange(url, ...parts) {
  const socket = connectTo(url);
  for (const part of parts) socket.write(part);
  return text(socket);
}

export function statusesIn(answers) {
  return [...answers.matchAll(/HTTP\/1\.1 (\d{3}) /g)].map(([, status]) => Number(status));
}
