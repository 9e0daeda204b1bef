// The package, for boards. The page also asks its workers for what the package keeps to itself: levels and better
// solutions as they come, moves and attacks.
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

/** A board of a text. Only a level in JSON has a place, and only then does reading go on after a fault. */
export interface Entry {
  readonly level?: Level;
  readonly fault?: InputError;
  /** In bytes of UTF-8. */
  readonly place?: { readonly start: number; readonly end: number };
}

export interface Reading {
  readonly entries: Entry[];
  readonly notes: string[];
  /** What ended the reading early. As with the command, the boards before it are kept. */
  fault?: InputError;
}

function refusalOf(level: Level): string | undefined {
  if ("edges" in level || "points" in level) {
    return "found a graph, expected a board: the page cannot show graphs, but the command solves them";
  }
  const [rows, columns] = [level.grid.length, level.grid[0]?.length ?? 0];
  const buttons = level.buttons?.length ?? 0;
  if (Math.max(rows, columns) > longestSide) {
    return `found a board of ${rows}x${columns}, expected at most ${longestSide} a side; the command takes larger ones`;
  }
  if (buttons <= mostButtonsApart || buttons === rows * columns) return undefined;
  return `found ${buttons} buttons, expected at most ${mostButtonsApart}; the command takes more`;
}

/** `isBounded` ends it at what the page can hold. */
export async function readEntries(puzzle: Puzzle, input: string | Uint8Array, options: object, isBounded = true) {
  const reading: Reading = { entries: [], notes: [] };
  const { entries } = reading;
  let squares = 0;
  const take = (entry: Entry) => {
    if (entry.fault && !entry.place) throw entry.fault;
    squares += (entry.level?.grid.length ?? 0) * (entry.level?.grid[0]?.length ?? 0);
    if (isBounded && (entries.length === mostBoards || squares > mostSquares)) {
      throw new InputError(
        `the page holds only the first ${entries.length} of these boards; the command takes any number`,
      );
    }
    entries.push(entry);
  };
  const hear = (news: News) => {
    if (news.kind === "note") reading.notes.push(`Line ${news.value.line}: ${news.value.text}`);
    if (news.kind === "fault") {
      const { message, line, column } = news.value;
      take({ fault: new InputError(message, line, column), place: news.place });
    }
    if (news.kind !== "level") return;
    const refusal = refusalOf(news.value as Level);
    take({ ...(refusal ? { fault: new InputError(refusal) } : { level: news.value as Level }), place: news.place });
  };
  await pool.call({ puzzle, name: "read", input, options: JSON.stringify(options) }, { hear }).catch((error) => {
    reading.fault = error;
  });
  return reading;
}

/** The levels as the library writes them. Throws what the library finds wrong with any. */
export async function checked(puzzle: Puzzle, levels: readonly Level[]): Promise<Level[]> {
  const { entries, fault } = await readEntries(puzzle, JSON.stringify(levels), {}, false);
  if (fault) throw fault;
  return entries.map(({ level, fault: own }) => {
    if (!level) throw own;
    return level;
  });
}
