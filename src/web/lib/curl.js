/** @import { Fields } from "./types.js" */

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * A request as a command for a POSIX shell.
 * @param {string} url
 * @param {Fields} body
 */
export const curlCommand = (url, body) => `curl ${quoted(url)} -d ${quoted(JSON.stringify(body))}`;
