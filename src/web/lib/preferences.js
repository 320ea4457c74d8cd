// What the browser remembers. Where storage is blocked the page works the same, and forgets.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`grundyd.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`grundyd.${name}`, value);
  } catch {
    // Blocked or full.
  }
}
