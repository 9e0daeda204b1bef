// The package, for boards. The page also asks its workers for what the package keeps to itself: levels and a first
// solution as they come, moves and attacks.
import { removals, taps } from "../../package/browser.js";
import { pool } from "../../package/browser_pool.js";
import type { Call, News } from "../../package/calls.js";
import { InputError, type Result } from "../../package/types.js";
import { type Board, longestSide, type Puzzle } from "../state/board.js";
import { keyOf, type Level, tilesOf } from "../state/level.js";

export const mostBoards = 10_000;
const mostSquares = 16_000_000;
const mostButtonsApart = 1000;

export const libraryOf = ({ puzzle }: Board) => (puzzle === "taps" ? taps : removals);
export const jsonOf = (board: Board) => keyOf(board).slice(1);

const callOn = (board: Board, name: Call["name"], squares?: readonly number[]): Call => ({
  puzzle: board.puzzle,
  name,
  input: jsonOf(board),
  options: "{}",
  squares,
});

export function search(board: Board, signal: AbortSignal, hear: (news: News) => void) {
  return pool.call(callOn(board, "solve"), { signal, hear }) as Promise<Result | undefined>;
}

export async function positionAfter(board: Board, moves: readonly number[]): Promise<{ cells: string; won: boolean }> {
  const { level, won } = (await pool.call(callOn(board, "explore", moves))) as { level: Level; won: boolean };
  return { cells: tilesOf(level.grid), won };
}

export interface Attacks {
  readonly targets: readonly number[];
  readonly attackers: readonly number[];
}

export const attacksOn = (board: Board, square: number) =>
  pool.call(callOn(board, "explore", [square])) as Promise<Attacks>;

export interface Reading {
  /** As with the command, those before a fault are kept. */
  readonly levels: Level[];
  readonly notes: string[];
  fault?: InputError;
}

export async function readLevels(puzzle: Puzzle, input: string | Uint8Array, options: object): Promise<Reading> {
  const reading: Reading = { levels: [], notes: [] };
  let squares = 0;
  const take = (level: Level) => {
    const [rows, columns] = [level.grid.length, level.grid[0]?.length ?? 0];
    const buttons = level.buttons?.length ?? 0;
    squares += rows * columns;
    if (Math.max(rows, columns) > longestSide) {
      throw new InputError(
        `found a board of ${rows}x${columns}, expected at most ${longestSide} a side; the command takes larger ones`,
      );
    }
    if (buttons > mostButtonsApart && buttons !== rows * columns) {
      throw new InputError(`found ${buttons} buttons, expected at most ${mostButtonsApart}; the command takes more`);
    }
    if (reading.levels.length === mostBoards || squares > mostSquares) {
      throw new InputError(
        `the page holds only the first ${reading.levels.length} of these boards; the command takes any number`,
      );
    }
    reading.levels.push(level);
  };
  const hear = (news: News) => {
    if (news.kind === "level") take(news.value as Level);
    if (news.kind === "note") reading.notes.push(`Line ${news.value.line}: ${news.value.text}`);
  };
  await pool.call({ puzzle, name: "read", input, options: JSON.stringify(options) }, { hear }).catch((error) => {
    reading.fault = error;
  });
  return reading;
}

/** The level as the library writes it. Throws what the library finds wrong with it. */
export async function checked(puzzle: Puzzle, level: Level): Promise<Level> {
  const { levels, fault } = await readLevels(puzzle, JSON.stringify(level), {});
  if (fault || !levels[0]) throw fault;
  return levels[0];
}
