// Requests to the server. Routes are relative, so the page also works under a proxy's path prefix.

import { Failure } from "./failure.js";

/** @import { Fields } from "./types.js" */

/** @param {Response} response */
async function refusal(response) {
  if (response.headers.get("Content-Type")?.includes("problem+json"))
    return new Failure(await response.json());
  // Not grundyd's own answer, but that of a proxy in front of it.
  return new Failure({ code: [429, 503].includes(response.status) ? "busy" : "offline" });
}

/**
 * Never resolves once its signal has fired, so a stale answer cannot reach the caller.
 * @template T
 * @param {string} route
 * @param {RequestInit} request
 * @param {(response: Response) => Promise<T>} read
 */
async function send(route, request, read) {
  try {
    const response = await fetch(route, request);
    if (!response.ok) throw await refusal(response);
    const body = await read(response);
    request.signal?.throwIfAborted();
    return body;
  } catch (error) {
    request.signal?.throwIfAborted();
    throw error instanceof Failure ? error : new Failure({ code: "offline" });
  }
}

/** @param {string} route */
export const get = (route) => send(route, {}, (response) => response.json());

/**
 * @param {string} route
 * @param {Fields} body
 * @param {AbortSignal} signal
 */
export const post = (route, body, signal) =>
  send(route, { method: "POST", body: JSON.stringify(body), signal }, (response) => response.json());

/**
 * @param {string} route
 * @param {Fields} body
 * @param {AbortSignal} signal
 */
export const postForCsv = (route, body, signal) =>
  send(
    route,
    { method: "POST", body: JSON.stringify(body), headers: { Accept: "text/csv" }, signal },
    (response) => response.blob(),
  );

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
