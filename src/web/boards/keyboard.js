// A board has too many buttons to tab through. Tab goes from group to group (a heap, a row, a chessboard),
// and the arrow keys go to the nearest button that way, which suits every layout.

/** @type {Record<string, [number, number]>} */
const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} board
 * @param {DOMRect} from
 * @param {(dx: number, dy: number) => number} cost Infinite for a button that will not do.
 */
function cheapestButton(board, from, cost) {
  let best;
  let least = Infinity;
  for (const candidate of board.querySelectorAll("button")) {
    const to = candidate.getBoundingClientRect();
    const price = cost(
      (to.left + to.right - from.left - from.right) / 2,
      (to.top + to.bottom - from.top - from.bottom) / 2,
    );
    if (price < least) [best, least] = [candidate, price];
  }
  return best;
}

/**
 * @param {HTMLElement} board
 * @param {DOMRect} from
 */
export const nearestButton = (board, from) => cheapestButton(board, from, Math.hypot);

/**
 * @param {HTMLElement} board
 * @param {KeyboardEvent} event
 */
export function steerByArrows(board, event) {
  const { target, key, altKey, metaKey } = event;
  if (!directions[key] || altKey || metaKey || !(target instanceof HTMLElement)) return;
  if (target !== board && !(target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  // The board itself holds the focus when it has had no button to give it to.
  if (target === board) return board.querySelector("button")?.focus();
  const [x, y] = directions[key];
  cheapestButton(board, target.getBoundingClientRect(), (dx, dy) => {
    const ahead = dx * x + dy * y;
    return ahead > 8 ? ahead + 3 * Math.abs(dx * y + dy * x) : Infinity;
  })?.focus();
}

/** @param {HTMLElement} board */
export function trimTabStops(board) {
  for (const group of board.querySelectorAll("[data-tab-group]")) {
    const buttons = [...group.querySelectorAll("button")];
    const stop = buttons.find((each) => each === document.activeElement) ?? buttons.at(-1);
    for (const each of buttons) each.tabIndex = each === stop ? 0 : -1;
  }
}
