// Starts the real server for a test. The program is $GRUNDYD, or else the one in build/.
import { spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { fileURLToPath } from "node:url";

export const program =
  process.env.GRUNDYD ?? fileURLToPath(new URL("../../build/src/grundyd", import.meta.url));

/** This process's environment without any setting of the server's, and then `extra`. */
export function environment(extra = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GRUNDYD_|PORT$)/.test(name));
  return { ...Object.fromEntries(inherited), ...extra };
}

/**
 * Resolves to {status, headers, bytes, text, json}; `json` is undefined unless the answer is JSON.
 * A body that is not a string or bytes is sent as JSON. Other options are those of http.request.
 */
export async function request(url, { body, ...options } = {}) {
  const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
  const outgoing = http.request(url, { agent: false, ...options });
  outgoing.end(isRaw ? body : JSON.stringify(body));
  const [incoming] = await once(outgoing, "response");
  outgoing.on("error", () => {}); // an upload may break after it has been refused
  const chunks = [];
  for await (const chunk of incoming) chunks.push(chunk);
  const bytes = Buffer.concat(chunks);
  const text = bytes.toString();
  const isJson = text !== "" && /^application\/(problem\+)?json/.test(incoming.headers["content-type"]);
  const json = isJson ? JSON.parse(text) : undefined;
  return { status: incoming.statusCode, headers: incoming.headers, bytes, text, json };
}

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/**
 * Starts a server on a free port, unless `flags` name one. `command` may put another program in front.
 * `stop` rejects unless the server exits with 0, which is how a sanitizer's finding fails a test.
 */
export async function startServer(flags = [], { env, command = [program] } = {}) {
  const hasPort = flags.includes("--port") || env?.PORT || env?.GRUNDYD_PORT;
  const child = spawn(command[0], [...command.slice(1), ...(hasPort ? [] : ["--port", "0"]), ...flags], {
    env: environment(env),
    stdio: ["ignore", "pipe", "pipe"],
  });
  running.add(child);
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const exited = once(child, "close").then(([code, signal]) => {
    running.delete(child);
    return code ?? signal;
  });

  const url = await new Promise((resolve, reject) => {
    child.stderr.on("data", () => {
      const announcement = /^listening on (\S+)\n/m.exec(output.stderr);
      if (announcement) resolve(announcement[1]);
    });
    exited.then((end) => reject(new Error(`the server ended with ${end}: ${output.stderr}`)), reject);
  });

  return {
    url,
    port: Number(new URL(url).port),
    child,
    output,
    exited,
    request: (method, path, options) => request(url, { method, path, ...options }),
    get: (path, headers) => request(url, { path, headers }),
    post: (path, body, headers) => request(url, { method: "POST", path, body, headers }),
    async stop() {
      child.kill("SIGTERM");
      const end = await exited;
      if (end !== 0) throw new Error(`the server ended with ${end}: ${output.stderr}`);
    },
  };
}
