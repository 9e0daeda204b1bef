// Boards as values: each edit makes a new one.
import type { Board, Puzzle } from "./library.js";

/** As in binding.cpp. */
export const longestSide = 256;

export function blankBoard(puzzle: Puzzle): Board {
  return { puzzle, rows: 1, columns: 1, cells: ".", wrap: false, pattern: "plus", goal: "white", picture: "" };
}

/** Whether the pattern came with a game ID of Flip, and so fits one size only. */
export const hasMatrix = (board: Board) => board.pattern.includes(":");

export const isPiece = (symbol: string) => "KQRBNPp".includes(symbol);

export function withSymbol(cells: string, square: number, symbol: string): string {
  return cells.slice(0, square) + symbol + cells.slice(square + 1);
}

export function rowsOf(cells: string, columns: number): string[] {
  return Array.from({ length: cells.length / columns }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

/** Keeps the top left corner. */
export function resized(board: Board, rows: number, columns: number): Board {
  const fit = (cells: string) =>
    rowsOf(cells, board.columns)
      .slice(0, rows)
      .map((row) => row.slice(0, columns).padEnd(columns, "."))
      .join("")
      .padEnd(rows * columns, ".");
  const pattern = hasMatrix(board) ? "plus" : board.pattern;
  const picture = board.goal === "picture" ? fit(board.picture) : "";
  return { ...board, rows, columns, cells: fit(board.cells), pattern, picture };
}

export function markedSquares(marks: string): number[] {
  const squares: number[] = [];
  for (let square = marks.indexOf("X"); square >= 0; square = marks.indexOf("X", square + 1)) squares.push(square);
  return squares;
}

export function placeOf(board: Board, square: number): { row: number; column: number } {
  return { row: Math.floor(square / board.columns), column: square % board.columns };
}
