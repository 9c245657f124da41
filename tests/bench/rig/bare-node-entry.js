/**
 * The least that Node can do in the place of `wordhand serve`. Given `server` and an answer as JSON,
 * it sends that answer. Given `proxy` and a port, it passes requests on. It prints its own port.
 */
import { Agent, createServer, request } from "node:http";

const ROLES = {
  server(json) {
    const { headers, body } = JSON.parse(json);
    return (_, outgoing) => outgoing.writeHead(200, headers).end(body);
  },
  proxy(port) {
    const agent = new Agent({ keepAlive: true });
    return (incoming, outgoing) => {
      const { method, url: path, headers } = incoming;
      const pass = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      incoming.pipe(request({ host: "127.0.0.1", port, agent, method, path, headers }, pass));
    };
  },
};

const [role, input] = process.argv.slice(2);
const server = createServer({ keepAliveTimeout: 0 }, ROLES[role](input));
server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
