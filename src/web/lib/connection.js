// How the server is doing, as the requests under way find it. One banner shows it for the whole page.

/** @typedef {"offline" | "busy" | "slow"} Trouble */

/** @type {Trouble[]} */
const WORST_FIRST = ["offline", "busy", "slow"];

/** @type {Map<object, Trouble>} By request. */
const troubles = new Map();

/** Fires `change` when the trouble may have changed, and `hurry` to make requests in trouble start again. */
export const connection = new EventTarget();

export const worstTrouble = () => WORST_FIRST.find((trouble) => [...troubles.values()].includes(trouble));

/**
 * @param {object} request
 * @param {Trouble | null} trouble
 */
export function reportTrouble(request, trouble) {
  if (trouble) troubles.set(request, trouble);
  else if (!troubles.delete(request)) return;
  connection.dispatchEvent(new Event("change"));
}

export const hurry = () => connection.dispatchEvent(new Event("hurry"));
