// How the page names squares, counts and faults. Squares are named as the command names them.
import { markedSquares, placeOf } from "./board.js";
import type { Answer, Board } from "./library.js";

const hasLetters = (board: Board) => board.puzzle === "removals" && board.columns <= 26;

export const rowName = (board: Board, row: number) => String(hasLetters(board) ? board.rows - row : row + 1);

export function columnName(board: Board, column: number): string {
  return hasLetters(board) ? String.fromCharCode("a".charCodeAt(0) + column) : String(column + 1);
}

export function squareName(board: Board, square: number): string {
  const { row, column } = placeOf(board, square);
  return hasLetters(board) ? columnName(board, column) + rowName(board, row) : `(${row + 1},${column + 1})`;
}

/** The same for the start of a sentence. */
export function squareTitle(board: Board, square: number): string {
  const { row, column } = placeOf(board, square);
  return hasLetters(board) ? squareName(board, square) : `Row ${row + 1}, column ${column + 1}`;
}

export function squareList(board: Board, marks: string, most = Infinity): string {
  const squares = markedSquares(marks);
  const names = squares.slice(0, most).map((square) => squareName(board, square));
  return names.join(" ") + (squares.length > most ? ` and ${squares.length - most} more` : "");
}

const tileNames: Record<string, string> = { X: "black", ".": "white", "#": "hole" };
const pieceNames: Record<string, string> = {
  K: "king",
  Q: "queen",
  R: "rook",
  B: "bishop",
  N: "knight",
  P: "pawn going up",
  p: "pawn going down",
  "#": "wall",
  ".": "empty",
};

export function symbolName(board: Board, symbol: string): string {
  return (board.puzzle === "taps" ? tileNames : pieceNames)[symbol] ?? symbol;
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Both bounds, unless the count is proven. */
export function figureOf(answer: Answer): string {
  return answer.status === "optimal" ? String(answer.count) : `${answer.lowerBound}–${answer.count}`;
}

export function whyStopped({ reason }: Answer): string {
  if (reason === "memory_limit") return "A proof needs more memory than the page may use.";
  if (reason === "out_of_reach") return "No method can finish a proof on this board, so the search stopped by itself.";
  return "Stopped before a proof.";
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const sentence = (message: string) =>
  `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.?$/, ".")}`;

export const excerpt = (text: string) => `'${text.length > 40 ? `${text.slice(0, 40)}...` : text}'`;

/** NAME:LINE:COLUMN: message, as the command prints it, where the fault has a position. */
export const located = (name: string, fault: string) => `${name}:${/^\d+:\d+: /.test(fault) ? "" : " "}${fault}`;
