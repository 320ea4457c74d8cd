// What a tab keeps through a reload, besides its address. A link that is followed or typed starts afresh.

const KEY = "grundyd.tab";

/** @returns {Record<string, any>} */
function restored() {
  try {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    return arrival.type === "navigate" ? {} : JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

const kept = restored();

/**
 * An object that is changed in place, and holds only what JSON can.
 * @template {object} T
 * @param {string} name
 * @param {T} atFirst
 * @returns {T}
 */
export const keptInTab = (name, atFirst) => (kept[name] = { ...atFirst, ...kept[name] });

export function saveTab() {
  try {
    // What is left of an earlier save would be worse than nothing.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // Blocked or full.
  }
}
