// Requests to the server. None changes anything there, so each is sent again until it is answered or cancelled,
// and no caller deals with an outage. Routes are relative, so the page also works under a proxy's path prefix.

import { connection, reportTrouble } from "./connection.js";
import { Failure } from "./failure.js";

/** @import { Trouble } from "./connection.js" */
/** @import { Fields } from "./types.js" */

/**
 * @typedef {object} Manner
 * @property {boolean} [quiet] The caller shows the wait itself.
 * @property {Record<string, string>} [headers]
 */

const SLOW_MS = 2000;
const RETRY_MS = 1500;
// Well above the server's usual time limit. It doubles, in case this server's limit is longer.
const FIRST_PATIENCE_MS = 30_000;

/**
 * The body of a good answer, or the trouble that is worth waiting out. Throws a refusal.
 * @param {string} route
 * @param {Fields | undefined} body
 * @param {RequestInit} init
 * @returns {Promise<{ answer?: any, trouble?: Trouble }>}
 */
async function exchange(route, body, init) {
  let problem;
  try {
    const response = await fetch(
      route,
      body ? { ...init, method: "POST", body: JSON.stringify(body) } : init,
    );
    const type = response.headers.get("Content-Type") ?? "";
    if (response.ok) return { answer: await response.json() };
    if ([429, 503].includes(response.status)) return { trouble: "busy" };
    if (type.includes("problem+json")) problem = await response.json();
    // The rest come from a proxy in front of grundyd.
    else if (response.status >= 500) return { trouble: "offline" };
    else problem = { code: response.status === 413 ? "body_too_large" : "bad_request" };
  } catch {
    return { trouble: init.signal?.aborted ? "slow" : "offline" };
  }
  throw new Failure(problem, body);
}

/**
 * Ends early if the signal fires.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
export const pause = (milliseconds, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", resolve, { once: true });
  });

/**
 * Never resolves once its signal has fired, so a stale answer cannot reach the caller.
 * @param {string} route
 * @param {Fields} [body]
 * @param {AbortSignal} [signal]
 * @param {Manner} [manner]
 */
async function send(route, body, signal, { quiet = false, headers } = {}) {
  const request = {};
  for (let patience = FIRST_PATIENCE_MS; ;) {
    const attempt = new AbortController();
    const drop = () => attempt.abort();
    const troubled = (/** @type {Trouble} */ trouble) => {
      reportTrouble(request, trouble);
      connection.addEventListener("hurry", drop, { signal: attempt.signal });
    };
    const giveUp = () => {
      patience *= 2;
      drop();
    };
    const timers = [setTimeout(() => quiet || troubled("slow"), SLOW_MS), setTimeout(giveUp, patience)];
    signal?.addEventListener("abort", drop, { signal: attempt.signal });
    try {
      signal?.throwIfAborted();
      const { answer, trouble } = await exchange(route, body, { headers, signal: attempt.signal });
      signal?.throwIfAborted();
      if (!trouble) {
        reportTrouble(request, null);
        return answer;
      }
      troubled(trouble);
      await pause(RETRY_MS, attempt.signal);
    } catch (error) {
      reportTrouble(request, null);
      signal?.throwIfAborted();
      throw error;
    } finally {
      timers.forEach(clearTimeout);
      drop();
    }
  }
}

/** @param {string} route */
export const get = (route) => send(route);

/** @type {(route: string, body: Fields, signal: AbortSignal, manner?: Manner) => Promise<any>} */
export const post = send;

/** A line of work in which each new piece cancels the one before. */
export class Latest {
  #controller = new AbortController();

  begin() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel() {
    this.#controller.abort();
  }
}
