// What goes into the package and what comes out. The keys are those of the command's levels, options and results.

export type Rows<Cell> = readonly (string | readonly Cell[])[];
export type Weights = readonly (readonly (number | null)[])[];

export interface TapsRules {
  pattern?: string;
  wrap?: boolean;
  /** `white`, `black`, `either`, or the rows to reach. */
  goal?: string | Rows<number | null>;
  colours?: number;
  locked?: Rows<number>;
  /** In place of `pattern`: for each button, the tiles that it turns, numbered row by row from 0. */
  buttons?: readonly (readonly number[])[];
  /** Rows, or one list with buttons. */
  weights?: Weights | readonly number[];
}

export interface RemovalsRules {
  wrap?: boolean;
  radius?: number;
  /** Fairy pieces in Betza notation, such as `{ A: "QN" }`. */
  define?: Readonly<Record<string, string>>;
  weights?: Weights;
}

/** A level as `read` and `generate` give it. */
export type Level<Rules> = Rules & {
  grid: string[];
  name?: string;
  /** The claimed minimum; null claims that there is no solution. */
  par?: number | null;
  solution?: string[];
};

type Grid = Rows<string | number | boolean | null>;
type GivenLevel<Rules> = Rules & { grid: Grid; name?: string; par?: number | null };

/** One board: text or bytes in any form, its rows, or a level. */
export type Input<Rules> = string | Uint8Array | Grid | GivenLevel<Rules>;

export interface Reading {
  /** Rows and columns. */
  size?: readonly [number, number];
  /** A pack's own names for the keys of a level, such as `{ grid: "cells" }`. */
  keys?: Readonly<Record<string, string>>;
  strict?: boolean;
  /** Hears of what the reader drops or doubts, such as a misspelt key. By default that goes to `console.warn`. */
  onNote?: (text: string, line: number) => void;
}

export interface TapsReading extends Reading, TapsRules {
  lit?: string;
  holes?: string;
}

export interface RemovalsReading extends Reading, RemovalsRules {
  piece?: string;
  points?: boolean;
}

export interface Limits {
  /** In seconds. */
  time_limit?: number;
  /** In MB, for search tables. The default is 512. */
  memory_limit?: number;
  /** Ends the call early. It then resolves to the best that it has. */
  signal?: AbortSignal;
}

/** The minimum lies from `lower_bound` to `count`. Under weights both are costs. */
export interface Progress {
  lower_bound: number;
  count: number;
}

export interface Solving extends Limits {
  /** Called up to twenty times a second during a long search. */
  onProgress?: (progress: Progress) => void;
}

export interface Counting extends Solving {
  /** From 0 to 3: solutions with up to so many more moves, or more cost, are counted too. */
  within?: number;
  list?: number;
  sample?: number;
  seed?: number | bigint;
}

export interface Making<Rules> extends Limits {
  /** In place of `size`: a level whose shape and rules the new ones get. */
  level?: Input<Rules>;
  count?: number;
  /** A seed gives the same levels as in the command. The default is 0. */
  seed?: number | bigint;
}

export interface TapsMaking extends Making<TapsRules> {
  /** A minimum, or the first and last of rising ones. */
  par: number | readonly [number, number];
  symmetry?: "mirror" | "turn";
  up_to_symmetry?: boolean;
  unique?: boolean;
}

export interface RemovalsMaking extends Making<RemovalsRules> {
  pieces: number;
  kinds?: string;
}

interface Heading {
  board: number;
  name?: string;
  rows: number;
  columns: number;
}

export interface Solved extends Heading {
  /** Only `optimal` says that `count`, or under weights `cost`, is the minimum. */
  status: "optimal" | "stopped";
  stop_reason?: "time_limit" | "memory_limit" | "requested" | "out_of_reach";
  count: number;
  /** Null under weights, which have `cost` and `cost_bound`. */
  lower_bound: number | null;
  cost?: number;
  cost_bound?: number;
  /** For removals. */
  kept?: number;
  kept_weight?: number;
  solution: string[];
}

export interface Unsolvable extends Heading {
  status: "unsolvable";
  stop_reason?: undefined;
  count: null;
  lower_bound: null;
  cost?: null;
  cost_bound?: null;
  solution: null;
  witness: string[];
}

export type Result = Solved | Unsolvable;

export interface Optima {
  /** In decimal, the number of solutions at the minimum, at one more, and so on. Null if a limit stopped the count. */
  optima: string[] | null;
  solutions?: string[][];
}

export interface Puzzle<Rules, ReadOptions, MakeOptions, Outcome> {
  solve(input: Input<Rules>, options?: ReadOptions & Solving): Promise<Outcome>;
  optima(input: Input<Rules>, options?: ReadOptions & Counting): Promise<Outcome & Optima>;
  /** A limit or a signal leaves fewer levels than were asked for. */
  generate(options: ReadOptions & MakeOptions): Promise<Level<Rules>[]>;
  /** Every board of a text or pack. */
  read(
    input: Input<Rules> | readonly GivenLevel<Rules>[],
    options?: ReadOptions & Pick<Limits, "signal">,
  ): Promise<Level<Rules>[]>;
}

export type Taps = Puzzle<TapsRules, TapsReading, TapsMaking, Result>;
export type Removals = Puzzle<RemovalsRules, RemovalsReading, RemovalsMaking, Solved>;

/** A board or an option that cannot be taken. */
export class InputError extends Error {
  override readonly name = "InputError";

  /** A fault in a text has a place, counted from 1. */
  constructor(
    message: string,
    readonly line?: number,
    readonly column?: number,
  ) {
    super(message);
  }
}
