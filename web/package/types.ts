// What goes into the package and what comes out. The keys are those of the command's levels, options and results.

export type Rows<Cell> = readonly (string | readonly Cell[])[];
export type Weights = readonly (readonly (number | null)[])[];

type Pairs = readonly (readonly number[])[];

interface SharedRules {
  wrap?: boolean;
  /** X on the tiles that cannot be tapped or the pieces that must stay. For a graph or points, one row. */
  locked?: Rows<number> | readonly (number | boolean)[];
  /** Rows, or one list with buttons, a graph or points. */
  weights?: Weights | readonly number[];
  /** The number of the first tile or vertex in `black`, `buttons` and `edges`. */
  first?: 0 | 1;
  complement?: boolean;
}

export interface TapsRules extends SharedRules {
  pattern?: string;
  /** `white`, `black`, `either`, or the rows to reach, with `?` for any colour. */
  goal?: string | Rows<number | null>;
  colours?: number;
  /** In place of `pattern`: for each button, the tiles that it turns, numbered row by row from 0. */
  buttons?: Pairs;
}

export interface RemovalsRules extends SharedRules {
  radius?: number;
  /** Fairy pieces in Betza notation, such as `{ A: "QN" }`. */
  define?: Readonly<Record<string, string>>;
}

/** What a level may have in place of a grid. */
type OtherBoards<Rules> = Graph & Sides & ("radius" extends keyof Rules ? Positions : BlackTiles);
type Graph = { vertices?: number; edges?: Pairs };
type Sides = { rows?: number; columns?: number };
/** In 2 or 3 dimensions. */
type Positions = { points?: Pairs };
/** As numbers row by row, or as pairs of row and column. */
type BlackTiles = { black?: readonly number[] | Pairs };

/** A level as `read` and `generate` give it. A graph or positions under removals have no `grid`. */
export type Level<Rules> = Rules &
  OtherBoards<Rules> & {
    grid: string[];
    name?: string;
    /** The claimed minimum; null claims that there is no solution. */
    par?: number | null;
    solution?: string[];
  };

type Grid = Rows<string | number | boolean | null>;
type GivenLevel<Rules> = Rules & OtherBoards<Rules> & { grid?: Grid; name?: string; par?: number | null };

/** One board: text or bytes in any form, its rows, with `points` its positions, or a level. */
export type Input<Rules> = string | Uint8Array | Grid | GivenLevel<Rules>;

/** Rows and columns. */
export type Size = readonly [number, number];

export interface Reading {
  /** For `generate` also two sizes, between which each side is drawn. */
  size?: Size | readonly [Size, Size];
  /** A pack's own names for the keys of a level, such as `{ grid: "cells" }`. */
  keys?: Readonly<Record<string, string>>;
  /** Keys of a pack that mean nothing. */
  ignore?: readonly string[];
  format?: "dimacs" | "metis" | "counted" | "edges";
  strict?: boolean;
  /** Hears of what the reader skips, such as a title or an unknown key. By default that goes to `console.warn`. */
  onNote?: (text: string, line: number) => void;
}

export interface TapsReading extends Reading, TapsRules {
  lit?: string;
  holes?: string;
}

export interface RemovalsReading extends Reading, RemovalsRules {
  piece?: string;
  occupied?: string;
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
  /** Solutions with up to so many more moves, or more cost, are counted too. */
  within?: number | "all";
  marginals?: boolean;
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
  /** A minimum, the first and last of rising ones, or the highest there is. */
  par?: number | readonly [number, number] | "max";
  unsolvable?: boolean;
  symmetry?: "mirror" | "turn";
  up_to_symmetry?: boolean;
  unique?: boolean;
}

export interface RemovalsMaking extends Making<RemovalsRules> {
  pieces: number;
  kinds?: string;
  par?: number;
}

export interface Checking extends Limits {
  /** Results, plain lines or numbers, in a list or as text. Without them, the pars are checked. */
  answers?: string | readonly (Result | string | number | null)[];
  /** Results are only replayed, which proves a solution valid, not minimal. */
  replay?: boolean;
  /** An answer with bounds is wrong. */
  prove?: boolean;
}

export interface Finding {
  /** Counts from 1. Null for an answer that is left over. */
  board: number | null;
  name: string | null;
  verdict: "right" | "wrong" | "undecided";
  message: string;
  only_replayed: boolean;
}

/** Big numbers are in decimal. */
export interface Shape {
  rows: number;
  columns: number;
  nullity: number;
  solutions: string;
  solvable_one_in: string;
}

interface Heading {
  board: number;
  name?: string;
  rows: number;
  columns: number;
  /** The names of the vertices, under the format `edges`. */
  labels?: string[];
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
  /** If weights were rounded: how far the cost could be from the least. */
  tolerance?: number;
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
  tolerance?: undefined;
  kept?: null;
  kept_weight?: null;
  solution: null;
  witness: string[];
}

export type Result = Solved | Unsolvable;

export interface Optima {
  /** In decimal, the number of solutions at the minimum, at one more, and so on. Null if a limit stopped the count. */
  optima: string[] | null;
  solutions?: string[][];
  /** For each move, the share of the best solutions that make it, in the shape of `weights`. */
  marginals?: number[] | number[][] | null;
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
  check(input: Input<Rules> | readonly GivenLevel<Rules>[], options?: ReadOptions & Checking): Promise<Finding[]>;
  /** The text of a model for other solvers. */
  export(input: Input<Rules>, options: ReadOptions & { to: "opb" | "lp" | "dimacs" }): Promise<string>;
}

export interface Taps extends Puzzle<TapsRules, TapsReading, TapsMaking, Result> {
  /** What holds for all boards of one `size`, or with the shape of one `level`. */
  size(options: TapsReading & { level?: Input<TapsRules> }): Promise<Shape>;
}

/** Only a board with locked pieces can be unsolvable. */
export type Removals = Puzzle<RemovalsRules, RemovalsReading, RemovalsMaking, Result>;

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
