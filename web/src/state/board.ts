// Boards as values: each edit makes a new one. Squares are numbered row by row.
//
// A board also keeps what its present size and rules leave out, so that changing either and back loses nothing.

export type Puzzle = "taps" | "removals";
export type Goal = "white" | "black" | "either" | "picture";

/** A string has a symbol a square. A layer may end early; the rest is then `.`, or a weight of 1. */
export interface Layers {
  readonly rows: number;
  readonly columns: number;
  /** `.` white or empty, `#` a hole or wall, a colour's digit, or a piece's letter. */
  readonly cells: string;
  /** The colours to reach if the goal is a picture, with `?` where any will do. */
  readonly picture: string;
  /** `X` on the tiles that cannot be tapped, or the pieces that must stay. */
  readonly locked: string;
  readonly weights: readonly number[];
}

/** Moves in place of a pattern. They fit one size only. */
export interface Buttons {
  readonly rows: number;
  readonly columns: number;
  readonly tiles: readonly (readonly number[])[];
  /** Whether each tile has one, as in a game ID of Flip. Otherwise they stand apart, with their own weights. */
  readonly areOnTiles: boolean;
  readonly weights: readonly number[];
}

/** What the boards of a file have in common, unless they are levels. */
export interface Rules {
  readonly wrap: boolean;
  /** A name, `own` or `buttons`. */
  readonly pattern: string;
  readonly ownPattern: string;
  readonly goal: Goal;
  readonly colours: number;
  readonly radius: number | undefined;
  readonly define: Readonly<Record<string, string>>;
}

export interface Board extends Layers, Rules {
  readonly puzzle: Puzzle;
  readonly name: string;
  /** What its pack claims; null claims that there is no solution. */
  readonly par?: number | null;
  readonly isWeighted: boolean;
  readonly buttons?: Buttons;
  /** The largest that it has been. */
  readonly uncropped?: Layers;
}

export const longestSide = 256;
export const heaviest = 1_000_000;

export function blankBoard(puzzle: Puzzle): Board {
  const layers = { rows: 1, columns: 1, cells: ".", picture: "", locked: "", weights: [] };
  const rules = { wrap: false, pattern: "plus", ownPattern: ".X./X.X/.X.", colours: 2, radius: undefined, define: {} };
  return { puzzle, name: "", isWeighted: false, goal: "white", ...layers, ...rules };
}

export const isPiece = (symbol: string) => /[A-Zp]/.test(symbol);
export const symbolAt = (layer: string, square: number) => layer.charAt(square) || ".";

/** A tile drawn in a colour that the board no longer has counts as black. */
export function colourAt(board: Board, layer: string, square: number): number {
  return Math.min(Number(layer.charAt(square)) || 0, board.colours - 1);
}

/** Whether the tile may end in any colour. */
export const isFree = (board: Board, square: number) => board.goal === "picture" && board.picture[square] === "?";

export function buttonsOf(board: Board): Buttons | undefined {
  const { pattern, buttons, rows, columns } = board;
  return pattern === "buttons" && buttons?.rows === rows && buttons.columns === columns ? buttons : undefined;
}

export const hasButtonsApart = (board: Board) => buttonsOf(board)?.areOnTiles === false;

export function isLocked(board: Board, square: number): boolean {
  if (board.locked[square] !== "X") return false;
  return board.puzzle === "taps" ? !buttonsOf(board) : isPiece(board.cells.charAt(square));
}

/** A move is the number of a square, or of a button that stands apart. */
export function isMove(board: Board, move: number): boolean {
  if (board.puzzle === "removals") return isPiece(board.cells.charAt(move));
  return hasButtonsApart(board) || (board.cells[move] !== "#" && !isLocked(board, move));
}

export function weightOf(board: Board, move: number): number {
  if (!board.isWeighted) return 1;
  return (hasButtonsApart(board) ? board.buttons?.weights : board.weights)?.[move] ?? 1;
}

export function withSymbol(layer: string, square: number, symbol: string): string {
  return layer.slice(0, square).padEnd(square, ".") + symbol + layer.slice(square + 1);
}

export function listOf<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}

export function placeOf({ columns }: Layers, square: number): { row: number; column: number } {
  return { row: Math.floor(square / columns), column: square % columns };
}

/** The top left corner of the first of `sources` that has each square. */
function overlay(sources: readonly Layers[], rows: number, columns: number): Layers {
  const gather = <Item>(layer: (source: Layers) => ArrayLike<Item>, blank: Item) => {
    if (sources.every((source) => layer(source).length === 0)) return [];
    return listOf(rows * columns, (square) => {
      const [row, column] = [Math.floor(square / columns), square % columns];
      const source = sources.find((other) => row < other.rows && column < other.columns);
      return (source && layer(source)[row * source.columns + column]) ?? blank;
    });
  };
  const symbols = (name: "cells" | "picture" | "locked") => gather((source) => source[name], ".").join("");
  const weights = gather((source) => source.weights, 1);
  return { rows, columns, cells: symbols("cells"), picture: symbols("picture"), locked: symbols("locked"), weights };
}

export function resized(board: Board, rows: number, columns: number): Board {
  const before = board.uncropped ?? board;
  const whole = overlay([board, before], Math.max(rows, before.rows), Math.max(columns, before.columns));
  const isWhole = whole.rows === rows && whole.columns === columns;
  return { ...board, ...overlay([whole], rows, columns), uncropped: isWhole ? undefined : whole };
}

/** The squares that are not blank and lie outside the present size. */
export function croppedCount({ cells, uncropped }: Board): number {
  const count = (layer: string) => layer.replaceAll(".", "").length;
  return uncropped ? count(uncropped.cells) - count(cells) : 0;
}

/** Whether an edit has changed nothing. */
export function isSameBoard(left: Board, right: Board): boolean {
  const trimmed = (layer: string) => layer.slice(0, layer.search(/[^.]\.*$/) + 1);
  const textOf = ({ picture, locked, weights, ...rest }: Board) => {
    const weighed = weights.flatMap((weight, square) => (weight === 1 ? [] : [square, weight]));
    return JSON.stringify([rest, trimmed(picture), trimmed(locked), weighed]);
  };
  return left === right || (left.cells === right.cells && textOf(left) === textOf(right));
}

/** With the squares that its size cuts off. */
export function uncropped(board: Board): Board {
  return board.uncropped ? resized(board, board.uncropped.rows, board.uncropped.columns) : board;
}

export function markedSquares(marks: string): number[] {
  return Array.from(marks.matchAll(/[^.]/g), (match) => match.index);
}
