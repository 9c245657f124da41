/** A Worker that echoes a WebSocket's messages, with the URL and the address that it was given. */
export default {
  fetch(request) {
    if (request.url.endsWith("/refused")) return new Response(null, { status: 403 });
    const [client, server] = Object.values(new WebSocketPair());
    const address = request.headers.get("CF-Connecting-IP");
    server.accept();
    server.addEventListener("message", ({ data }) => {
      server.send(JSON.stringify({ data, url: request.url, address }));
    });
    return new Response(null, { status: 101, webSocket: client });
  },
  scheduled() {},
};
