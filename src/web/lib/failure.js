/** An API problem, a server out of reach (code `offline`) or text that cannot be read (code `input`). */
export class Failure extends Error {
  /**
   * @param {object} problem
   * @param {string} problem.code
   * @param {string} [problem.reason]
   * @param {string} [problem.detail] The server's sentence, in English.
   * @param {string} [problem.pointer]
   * @param {string} [problem.suggestion]
   * @param {string} [problem.found] The text at fault.
   * @param {number | string} [problem.limit]
   * @param {number} [problem.column]
   * @param {boolean} [problem.resumable] Of a time limit: asking again goes on from there.
   */
  constructor({
    code,
    reason = "",
    detail = "",
    pointer = "",
    suggestion = "",
    found = "",
    limit,
    column,
    resumable = false,
  }) {
    super(detail || `${code} ${reason}`);
    this.code = code;
    this.reason = reason;
    this.detail = detail;
    this.pointer = pointer;
    this.suggestion = suggestion;
    this.found = found;
    this.limit = limit;
    this.column = column;
    this.resumable = resumable;
  }

  /** Asking again later may succeed. */
  get passing() {
    return this.resumable || ["offline", "busy"].includes(this.code);
  }
}

/**
 * @param {string} reason
 * @param {string} [found]
 */
export const unreadable = (reason, found = "") =>
  new Failure({ code: "input", reason, found: found.slice(0, 40) });

/**
 * Sorts out what a `catch` caught: a Failure to show, or null for work that was cancelled. A bug is thrown on.
 * @param {unknown} error
 */
export function failureOf(error) {
  if (error instanceof Failure) return error;
  if (error instanceof DOMException && error.name === "AbortError") return null;
  throw error;
}
