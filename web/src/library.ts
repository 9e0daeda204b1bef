// What binding.cpp offers. Squares are numbered row by row; a board or a set of marks has a character a square.

export type Puzzle = "taps" | "removals";
export type Goal = "white" | "black" | "either" | "picture";

export interface Board {
  readonly puzzle: Puzzle;
  readonly rows: number;
  readonly columns: number;
  /** `X` black, `.` white or empty, `#` a hole or wall, or a piece's letter. */
  readonly cells: string;
  readonly wrap: boolean;
  /** A name, a picture, or a game ID of Flip that holds the matrix. */
  readonly pattern: string;
  readonly goal: Goal;
  /** The cells to reach if the goal is a picture. */
  readonly picture: string;
}

/** The command's --lit, --holes and --piece. */
export interface Symbols {
  readonly lit: string;
  readonly holes: string;
  readonly piece: string;
}

export interface Reading {
  readonly boards: readonly Board[];
  /** The first title that was skipped. */
  readonly title?: string;
  /** What ended the reading early. */
  readonly fault?: string;
}

export interface Answer {
  readonly status: "optimal" | "unsolvable" | "stopped";
  readonly reason: "none" | "time_limit" | "memory_limit" | "requested" | "out_of_reach";
  readonly count: number;
  readonly lowerBound: number;
  /** The contest's line. */
  readonly line: string;
  /** `X` on the solution or the witness; empty in a report of the bounds alone. */
  readonly marks: string;
}

export interface Attacks {
  readonly targets: string;
  readonly attackers: string;
}

/** Each function returns an Error where the library throws. */
export interface Library {
  read(rules: Board, bytes: Uint8Array, symbols: Symbols): Reading | Error;
  solve(board: Board, report: (soFar: Answer) => boolean): Answer | Error;
  tap(board: Board, square: number): { cells: string; won: boolean } | Error;
  generate(shape: Board, par: number, seed: number): string | Error;
  attacks(board: Board, square: number): Attacks | Error;
}

/** The same as seen from the page. A function cannot be posted, so `solve` takes the URL whose end means stop. */
export interface Calls extends Omit<Library, "solve"> {
  solve(board: Board, lease: string): Answer | Error;
}

export interface Request {
  readonly name: keyof Calls;
  readonly parameters: readonly unknown[];
}

export type Reply =
  | { readonly kind: "ready" }
  | { readonly kind: "report"; readonly soFar: Answer }
  | { readonly kind: "result"; readonly value: unknown }
  | { readonly kind: "refusal" | "crash"; readonly message: string };
