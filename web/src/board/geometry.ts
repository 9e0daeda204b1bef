// Where squares lie, in units of their width. Hexagons stand on a point, each row half a step right of the one above.
import { type Board, placeOf } from "../state/board.js";

export const isHex = ({ pattern, puzzle }: Board) => puzzle === "taps" && pattern === "hex";
export const hexHeight = 2 / Math.sqrt(3);

/** The height of a square, and the steps from one row to the next. */
export function latticeOf(board: Board): { height: number; down: number; shift: number } {
  return isHex(board) ? { height: hexHeight, down: 0.75 * hexHeight, shift: 0.5 } : { height: 1, down: 1, shift: 0 };
}

export function extentOf(board: Board): { width: number; height: number } {
  const { height, down, shift } = latticeOf(board);
  return { width: board.columns + (board.rows - 1) * shift, height: height + (board.rows - 1) * down };
}

/** The top left corner of the box around a square. */
export function cornerOf(board: Board, square: number): { x: number; y: number } {
  const { row, column } = placeOf(board, square);
  const { down, shift } = latticeOf(board);
  return { x: column + row * shift, y: row * down };
}

/** The square with the nearest centre; none outside the board. */
export function squareAt(board: Board, x: number, y: number): number | undefined {
  const { height, down, shift } = latticeOf(board);
  const above = Math.floor((y - height / 2) / down);
  const [upper, lower] = [above, above + 1].map((row) => {
    const column = Math.floor(x - row * shift);
    return { row, column, distance: Math.hypot(x - row * shift - column - 0.5, y - row * down - height / 2) };
  });
  const { row = -1, column = -1 } = (upper && lower && upper.distance < lower.distance ? upper : lower) ?? {};
  return row >= 0 && row < board.rows && column >= 0 && column < board.columns
    ? row * board.columns + column
    : undefined;
}
