// For tests below the API: raw sockets, the server's metrics, and requests of known cost.
import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "./server.js";

export const MIB = 2 ** 20;
export const NIM = '{"heaps":[3,6,9]}';
/** A path and a body that keep a worker busy until any time limit: Grundy's game has no known period. */
export const ENDLESS = ["/sg/octal", '{"code":"grundy","heaps":[30000000]}'];

/** The Nim request, padded with spaces to `size` bytes. */
export const paddedNim = (size) => Buffer.alloc(size, " ").fill(NIM, 0, NIM.length);

export const head = (target, ...headers) =>
  [`${target} HTTP/1.1`, "Host: test", ...headers, "", ""].join("\r\n");

export const rawPost = (path, body, ...headers) =>
  head(`POST ${path}`, `Content-Length: ${body.length}`, ...headers) + body;

/** Runs `body` with a server of its own. */
export async function withServer(flags, body, options) {
  const server = await startServer(flags, options);
  try {
    await body(server);
  } finally {
    await server.stop();
  }
}

/** The complete responses in `text`, each as {status, headers, text}. */
function parseResponses(text) {
  const responses = [];
  for (let start = 0, end; (end = text.indexOf("\r\n\r\n", start)) >= 0;) {
    const [statusLine, ...lines] = text.slice(start, end).split("\r\n");
    const pairs = lines.map((line) => /^([^:]+): (.*)$/.exec(line));
    const headers = Object.fromEntries(pairs.map(([, name, value]) => [name.toLowerCase(), value]));
    start = end + 4 + Number(headers["content-length"] ?? 0);
    const status = Number(/^HTTP\/1\.1 (\d+)/.exec(statusLine)[1]);
    if (start <= text.length) responses.push({ status, headers, text: text.slice(end + 4, start) });
  }
  return responses;
}

/** Opens a socket and sends `text`. `closed` resolves to all the responses once the server has closed. */
export async function connect(server, text = "") {
  const socket = net.connect({ port: server.port, host: "127.0.0.1", noDelay: true });
  await once(socket, "connect");
  let received = "";
  socket.setEncoding("latin1").on("data", (data) => (received += data));
  socket.on("error", () => {}); // a reset is one way of closing
  const responses = () => parseResponses(received);
  const closed = new Promise((resolve) => socket.on("close", () => resolve(responses())));
  socket.write(text, "latin1");
  const response = (index = 0) => until(() => responses()[index]);
  return { socket, closed, response };
}

/** For a program that cannot choose its own port. */
export async function freePort() {
  const listener = net.createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Polls until `condition` gives something true, and returns that. The patience only ends a failing test. */
export async function until(condition, patienceSeconds = 30) {
  for (const start = Date.now(); Date.now() - start < patienceSeconds * 1000; await sleep(10)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`never became true: ${condition}`);
}

/** The samples of /metrics, keyed by name and labels without the "grundyd_". */
export async function metrics(server) {
  const samples = (await server.get("/metrics")).text.matchAll(/^grundyd_(\S+) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, name, value]) => [name, Number(value)]));
}

export const untilMetric = (server, name, value) =>
  until(async () => (await metrics(server))[name] === value);
