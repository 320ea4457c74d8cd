// Everything that can go wrong, in the shape of the API's problems.

/** @import { Fields } from "./types.js" */

/** The server's refusal, or text that the page cannot read (code `input`). */
export class Failure extends Error {
  /**
   * @param {object} problem
   * @param {string} problem.code
   * @param {string} [problem.reason]
   * @param {string} [problem.detail] The server's sentence, in English and in the API's terms.
   * @param {string} [problem.pointer]
   * @param {string} [problem.suggestion]
   * @param {string} [problem.found] The text at fault. Default: what the pointer names in `request`.
   * @param {number | string} [problem.limit]
   * @param {number} [problem.column]
   * @param {boolean} [problem.resumable] Of a time limit: asking again goes on from there.
   * @param {Fields} [request]
   */
  constructor({ code, reason = "", detail = "", pointer = "", suggestion = "", ...rest }, request) {
    super(detail || `${code} ${reason}`);
    this.code = code;
    this.reason = reason;
    this.detail = detail;
    this.pointer = pointer;
    this.suggestion = suggestion;
    this.found = rest.found ?? (pointer && textAt(request, this.path));
    this.limit = rest.limit;
    this.column = rest.column;
    this.resumable = rest.resumable ?? false;
    /** Of a custom rule, from 1. Its box corrects this for blank lines. */
    this.line = this.path.at(-2) === "rules" ? Number(this.path.at(-1)) + 1 : undefined;
  }

  /** The steps of the pointer. */
  get path() {
    return this.pointer.split("/").slice(1);
  }

  /** Of a number out of range. The server names the upper limit even when it is the lower one that is passed. */
  get isAboveLimit() {
    return this.limit !== undefined && !(Number(this.found) < Number(this.limit));
  }

  /** The request was sound, but too much for the server. */
  get outOfReach() {
    return ["too_large", "time_limit"].includes(this.code);
  }
}

/**
 * @param {Fields | undefined} request
 * @param {string[]} path
 * @returns {string}
 */
function textAt(request, path) {
  const value = path.reduce((/** @type {any} */ within, step) => within?.[step], request);
  if (typeof value === "string") return value;
  return Array.isArray(value) ? `(${value.join(", ")})` : (JSON.stringify(value) ?? "");
}

/**
 * @param {string} reason
 * @param {string} [found]
 */
export const unreadable = (reason, found = "") => new Failure({ code: "input", reason, found });

/**
 * Sorts out what a `catch` caught: a Failure to show, or null for work that was cancelled. A bug is thrown on.
 * @param {unknown} error
 */
export function failureOf(error) {
  if (error instanceof Failure) return error;
  if (error instanceof DOMException && error.name === "AbortError") return null;
  throw error;
}
