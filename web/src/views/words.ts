// How the page names squares, counts and faults. Squares are named as the command names them.
import type { Answer } from "../state/answers.js";
import { type Board, colourAt, hasButtonsApart, markedSquares, placeOf } from "../state/board.js";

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

export const moveTitle = (board: Board, move: number) =>
  hasButtonsApart(board) ? `Button ${move + 1}` : squareTitle(board, move);

export function squareList(board: Board, squares: readonly number[], most: number): string {
  const names = squares.slice(0, most).map((square) => squareName(board, square));
  return names.join(" ") + (squares.length > most ? ` and ${squares.length - most} more` : "");
}

/** The squares or buttons of a solution or witness, each with how often it counts. */
export function markList(board: Board, { status }: Answer, marks: string): string {
  const areButtons = hasButtonsApart(board) && status !== "unsolvable";
  const times = (at: number) => (Number(marks[at]) > 1 ? `×${marks[at]}` : "");
  const names = markedSquares(marks).map((at) => (areButtons ? at + 1 : squareName(board, at)) + times(at));
  return names.join(" ");
}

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

export const colourName = (board: Board, colour: number) =>
  board.colours > 2 ? `colour ${colour}` : colour > 0 ? "black" : "white";

export function pieceName(board: Board, symbol: string): string {
  return symbol in board.define ? `${symbol}, moving as ${board.define[symbol]}` : (pieceNames[symbol] ?? symbol);
}

export function contentName(board: Board, square: number): string {
  if (board.puzzle === "removals") return pieceName(board, board.cells.charAt(square));
  return board.cells[square] === "#" ? "hole" : colourName(board, colourAt(board, board.cells, square));
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Both bounds, unless the count is proven. */
export const figureOf = ({ status, lower, upper }: Answer) =>
  status === "optimal" ? String(upper) : `${lower}–${upper}`;

/** What the command prints. */
export function answerLine(board: Board, { status, lower, upper }: Answer): string {
  if (status === "unsolvable")
    return board.puzzle === "taps" ? "Damaged billboard." : "No solution: two locked pieces are in conflict.";
  const figure = status === "optimal" ? upper : `between ${lower} and ${upper}`;
  if (board.isWeighted) return `Least cost: ${figure}`;
  return board.puzzle === "taps"
    ? `You have to tap ${figure} tiles.`
    : `Minimum Number of Pieces to be removed: ${figure}`;
}

export function whyStopped({ reason }: Answer): string {
  if (reason === "memory_limit") return "A proof needs more memory than the page may use.";
  if (reason === "out_of_reach") return "No method can finish a proof on this board, so the search stopped by itself.";
  return "Stopped before a proof.";
}

/** The page's control for each option that the library's messages may name. */
const controls: Record<string, string> = {
  lit: "Black is",
  holes: "A hole is",
  piece: "Every piece is",
  occupied: "A piece stands on",
  points: "It lists coordinates",
  size: "The size is",
  keys: "The keys are",
  ignore: "Keys to ignore",
  first: "Tiles count from",
  colours: "Colours",
  pattern: "Pattern",
  goal: "Goal",
  wrap: "Torus",
  radius: "Radius of all attacks",
  define: "Fairy pieces",
  weights: "Weights",
};

export const inPageWords = (message: string) =>
  message
    .replace(/(?<![\w'-]|command's )--([a-z][a-z-]*)/g, (option, key) =>
      key in controls ? `“${controls[key]}”` : `the command's ${option}`,
    )
    .replace(/[`']?fewest (taps|removals)[`']?/g, (_, puzzle) => `the ${puzzle === "taps" ? "Taps" : "Removals"} tab`);

/** Without a place in the text, which for a board of the page is one that the user never saw. */
export const messageOf = (error: unknown) =>
  inPageWords(error instanceof Error ? error.message : String(error)).replace(/^\d+:\d+: /, "");

export const sentence = (message: string) =>
  `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.?$/, ".")}`;

export const excerpt = (text: string) => `'${text.length > 40 ? `${text.slice(0, 40)}...` : text}'`;

/** NAME:LINE:COLUMN: message, as the command prints it, where the fault has a position. */
export const located = (name: string, fault: string) =>
  `${name}:${/^\d+:\d+: /.test(fault) ? "" : " "}${inPageWords(fault)}`;
