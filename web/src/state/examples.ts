// The boards that the page opens on and offers.
import { type Board, listOf, type Puzzle } from "./board.js";
import { boardOf, type Level } from "./level.js";

const board = (puzzle: Puzzle, rows: string, rules: Partial<Level> = {}) =>
  boardOf(puzzle, { grid: rows.split("/"), ...rules });

const filled = (symbol: string, side: number) => Array(side).fill(symbol.repeat(side)).join("/");
const uneven = (side: number) =>
  listOf(side, (row) => listOf(side, (column) => 1 + ((row * 5 + column * row + column * 3) % 9)));

export const firstBoards: Record<Puzzle, Board> = {
  taps: board("taps", ".X..X./XXXXXX/XXXXXX/.XXXX./..XX../......"),
  removals: board("removals", "R..B..N./...Q..../.N....K./B.R...../.....Q../.K....N./...B...R/R....N.."),
};

export const examples: Record<Puzzle, Record<string, Board>> = {
  taps: {
    "A heart": firstBoards.taps,
    "A board with no solution": board("taps", ".XX.X/...../..XXX/..X.X/..X.."),
    "A ring with holes": board("taps", "_XXX_/XXXXX/XX_XX/XXXXX/_XXX_"),
    "Hexagons, with a free centre": board("taps", "__XXX/_XXXX/XXXXX/XXXX_/XXX__", {
      pattern: "hex",
      goal: [".....", ".....", "..?..", ".....", "....."],
    }),
    "Three colours": board("taps", filled("2", 5), { colours: 3 }),
    "A locked tile, and weights": board("taps", filled("X", 4), {
      locked: ["X...", "....", "....", "...."],
      weights: uneven(4),
    }),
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
    "Ten amazons": board("removals", filled("A", 10), { define: { A: "QN" } }),
    "Weights and a radius": board("removals", filled("K", 8), { radius: 2, weights: uneven(8) }),
  },
};
