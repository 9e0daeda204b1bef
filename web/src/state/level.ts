// Boards as the levels that the library reads and writes.
import type { Level as LevelWith, RemovalsRules, TapsRules } from "../../package/types.js";
import {
  type Board,
  blankBoard,
  buttonsOf,
  colourAt,
  isFree,
  isLocked,
  isPiece,
  listOf,
  type Puzzle,
  type Rules,
  weightOf,
} from "./board.js";

export type Level = LevelWith<TapsRules & Omit<RemovalsRules, "weights">>;

const namedPatterns = ["plus", "diagonal", "square", "knight", "lines", "hex"];

function tableOf<Item>({ rows, columns }: Board, item: (square: number) => Item): Item[][] {
  return listOf(rows, (row) => listOf(columns, (column) => item(row * columns + column)));
}

const rowsOf = (board: Board, symbol: (square: number) => string) => tableOf(board, symbol).map((row) => row.join(""));

function tapsLevel(board: Board): Level {
  const symbols = board.colours > 2 ? "0123456789" : ".X";
  const tile = (layer: string, square: number) =>
    board.cells[square] === "#" ? "_" : symbols.charAt(colourAt(board, layer, square));
  const wanted = (square: number) =>
    isFree(board, square) && board.cells[square] !== "#" ? "?" : tile(board.picture, square);
  const level: Level = { grid: rowsOf(board, (square) => tile(board.cells, square)) };
  const buttons = buttonsOf(board);
  if (board.colours > 2) level.colours = board.colours;
  if (buttons)
    level.buttons = buttons.tiles.map((tiles, at) => (buttons.areOnTiles && board.cells[at] === "#" ? [] : tiles));
  else if (board.pattern === "own") level.pattern = board.ownPattern;
  else if (board.pattern !== "plus" && board.pattern !== "buttons") level.pattern = board.pattern;
  if (board.wrap) level.wrap = true;
  if (board.goal !== "white") level.goal = board.goal === "picture" ? rowsOf(board, wanted) : board.goal;
  return level;
}

function removalsLevel(board: Board): Level {
  const level: Level = { grid: rowsOf(board, (square) => board.cells.charAt(square)) };
  if (board.wrap) level.wrap = true;
  if (board.radius !== undefined) level.radius = board.radius;
  if (Object.keys(board.define).length > 0) level.define = board.define;
  return level;
}

/** The puzzle alone, without its name and par. A rule that has its default is left out. */
export function levelOf(board: Board): Level {
  const level = board.puzzle === "taps" ? tapsLevel(board) : removalsLevel(board);
  const locked = board.locked.includes("X") ? rowsOf(board, (square) => (isLocked(board, square) ? "X" : ".")) : [];
  if (locked.some((row) => row.includes("X"))) level.locked = locked;
  const weight = (move: number) => weightOf(board, move);
  if (board.isWeighted) level.weights = level.buttons ? listOf(level.buttons.length, weight) : tableOf(board, weight);
  return level;
}

const keys = new WeakMap<Board, string>();

/** The same for boards that are the same puzzle. It is the level in JSON, after the puzzle's initial. */
export function keyOf(board: Board): string {
  const key = keys.get(board) ?? board.puzzle.charAt(0) + JSON.stringify(levelOf(board));
  keys.set(board, key);
  return key;
}

export const tilesOf = (rows: readonly unknown[]) =>
  rows.join("").replaceAll("X", "1").replaceAll("0", ".").replaceAll("_", "#");

/** The rules that a level states. */
export function rulesOf({ wrap, pattern, goal, colours, radius, define, buttons }: Level): Partial<Rules> {
  const rules = {
    wrap,
    pattern: buttons ? "buttons" : pattern && !namedPatterns.includes(pattern) ? "own" : pattern,
    ownPattern: pattern && !namedPatterns.includes(pattern) ? pattern : undefined,
    goal: Array.isArray(goal) ? "picture" : goal,
    colours,
    radius,
    define,
  };
  return Object.fromEntries(Object.entries(rules).filter(([, rule]) => rule !== undefined));
}

/** `level` is as the library writes it. */
export function boardOf(puzzle: Puzzle, level: Level): Board {
  const { grid, goal, locked = [], buttons: tiles, name = "", par } = level;
  const size = { rows: grid.length, columns: grid[0]?.length ?? 0 };
  const cells = puzzle === "taps" ? tilesOf(grid) : grid.join("");
  const weights = (level.weights ?? [])
    .flat()
    .map((weight, at) => (puzzle === "removals" && isPiece(cells.charAt(at)) ? (weight ?? 1) : weight || 1));
  const areOnTiles = tiles?.length === cells.length && tiles.every((turned, at) => cells[at] !== "#" || !turned.length);
  return {
    ...blankBoard(puzzle),
    ...rulesOf(level),
    ...size,
    name,
    par,
    cells,
    picture: Array.isArray(goal) ? tilesOf(goal).replaceAll("#", ".") : "",
    locked: locked.join(""),
    isWeighted: level.weights !== undefined,
    weights: tiles && !areOnTiles ? [] : weights,
    buttons: tiles && { ...size, tiles, areOnTiles, weights: areOnTiles ? [] : weights },
  };
}
