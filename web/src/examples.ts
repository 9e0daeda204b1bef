// The boards that the page opens on and offers.
import { blankBoard } from "./board.js";
import type { Board, Puzzle } from "./library.js";

function board(puzzle: Puzzle, picture: string, rules: Partial<Board> = {}): Board {
  const rows = picture.split("/");
  return { ...blankBoard(puzzle), rows: rows.length, columns: rows[0]?.length ?? 0, cells: rows.join(""), ...rules };
}

const filled = (symbol: string, side: number) => Array(side).fill(symbol.repeat(side)).join("/");

export const firstBoards: Record<Puzzle, Board> = {
  taps: board("taps", ".X..X./XXXXXX/XXXXXX/.XXXX./..XX../......"),
  removals: board("removals", "R..B..N./...Q..../.N....K./B.R...../.....Q../.K....N./...B...R/R....N.."),
};

export const examples: Record<Puzzle, Record<string, Board>> = {
  taps: {
    "A heart": firstBoards.taps,
    "A board with no solution": board("taps", ".XX.X/...../..XXX/..X.X/..X.."),
    "A ring with holes": board("taps", "#XXX#/XXXXX/XX#XX/XXXXX/#XXX#"),
    "Knight's moves on a torus": board("taps", filled("X", 8), { pattern: "knight", wrap: true }),
    "All black, 19 × 19": board("taps", filled("X", 19)),
    "All black, 61 × 61": board("taps", filled("X", 61)),
    "All black, 79 × 79: a long search": board("taps", filled("X", 79)),
  },
  removals: {
    "Mixed pieces": firstBoards.removals,
    "The start of a game": board("removals", "RNBQKBNR/pppppppp/......../......../......../......../PPPPPPPP/RNBQKBNR"),
    "Rooks among walls": board("removals", "R.#.R.R/.R..#../#.R.R.#/R.#R#.R/..R.R../R#.R.#R"),
    "Eight queens": board("removals", filled("Q", 8)),
    "Knights, 12 × 12": board("removals", filled("N", 12)),
  },
};
