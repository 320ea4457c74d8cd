// Cover two free neighbouring cells with a domino.
import { range } from "../lists.js";

export const anyWinningMove = true;

// Boards with up to `most` free cells, from nearly full ones to ones that fall apart into regions.
function holedBoard(random, most) {
  const rows = random.between(2, most > 8 ? 5 : 3);
  const columns = Math.ceil(random.between(most, 2 * most) / rows);
  const cells = range(0, rows * columns - 1);
  const half = random.sample(cells.slice(0, Math.ceil(cells.length / 2)), most / 2);
  const turned = [...half, ...half.map((cell) => cells.length - 1 - cell)];
  const mirrored = half.flatMap((cell) => [cell, cell + columns - 1 - 2 * (cell % columns)]);
  const free = random.pick([
    random.sample(cells, most),
    random.sample(cells, random.between(most / 2, most)),
    turned,
    random.sample(turned, most - random.between(1, 2)),
    mirrored,
  ]);
  return range(0, rows - 1).map((row) =>
    range(0, columns - 1)
      .map((column) => (free.includes(row * columns + column) ? "." : "#"))
      .join(""),
  );
}

function emptyBoard(random, most) {
  const short = random.between(1, Math.floor(Math.sqrt(most)));
  const [rows, columns] = random.sample([short, random.between(short, Math.floor(most / short))], 2);
  return { rows, columns };
}

export const randomFields = (random, size) => ({
  board: (random.below(4) === 0 ? emptyBoard : holedBoard)(random, size > 1 ? 14 : 8),
});

export const normalFields = ({ board }) => ({
  board: Array.isArray(board) ? board : Array(board.rows).fill(".".repeat(board.columns)),
});

const covered = (board, [row, column]) =>
  board.map((line, i) => (i === row ? `${line.slice(0, column)}#${line.slice(column + 1)}` : line));

export function legalMoves(request) {
  const { board } = normalFields(request);
  const plays = [];
  for (let row = 0; row < board.length; row++)
    for (let column = 0; column < board[row].length; column++) {
      if (board[row][column] !== ".") continue;
      const first = [row, column];
      const [right, below] = [
        [row, column + 1],
        [row + 1, column],
      ];
      for (const second of [right, below])
        if (board[second[0]]?.[second[1]] === ".")
          plays.push({
            component: 0,
            move: { cells: [first, second] },
            after: { board: covered(covered(board, first), second) },
          });
    }
  return plays;
}
