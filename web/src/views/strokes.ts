// What a brush or key does to a board. A stroke puts one value on every square that it meets.
import { type Board, colourAt, isLocked, isMove, isPiece, listOf, symbolAt, withSymbol } from "../state/board.js";

export interface Stroke {
  readonly layer: "cells" | "picture" | "locked" | "weights";
  /** A symbol, or a weight in decimal. */
  readonly value: string;
}

const layers: Record<string, Stroke["layer"]> = { goal: "picture", free: "picture", lock: "locked", weight: "weights" };
const layerOf = (brush: string) => layers[brush] ?? "cells";
const colourSymbol = (colour: number) => (colour === 0 ? "." : String(colour));

export const blankStroke = (brush: string): Stroke => ({
  layer: layerOf(brush),
  value: brush === "weight" ? "1" : ".",
});

/** What the brush puts on a square that it has not met yet. */
export function fullStroke(board: Board, brush: string, weight: number): Stroke {
  const values: Record<string, unknown> = {
    tile: board.colours - 1,
    goal: board.colours - 1,
    free: "?",
    lock: "X",
    weight,
  };
  return { layer: layerOf(brush), value: String(values[brush] ?? brush) };
}

function valueAt(board: Board, layer: Stroke["layer"], square: number): string {
  return layer === "weights" ? String(board.weights[square] ?? 1) : symbolAt(board[layer], square);
}

/** A tile goes to the next colour. Anything else is put down, or taken away if it is there. */
export function strokeFrom(board: Board, brush: string, weight: number, square: number): Stroke {
  const full = fullStroke(board, brush, weight);
  if (brush === "tile" || brush === "goal") {
    const colour = colourAt(board, brush === "tile" ? board.cells : board.picture, square);
    return { ...full, value: colourSymbol((colour + 1) % board.colours) };
  }
  return valueAt(board, full.layer, square) === full.value ? blankStroke(brush) : full;
}

export function strokeOfKey(board: Board, brush: string, key: string, square: number): Stroke | undefined {
  const typed = key === "Delete" || key === "Backspace" ? "." : key === "p" ? key : key.toUpperCase();
  if (typed.length !== 1) return undefined;
  if (typed === "#") return { layer: "cells", value: typed };
  if (brush === "weight" && /[1-9.]/.test(typed)) return { layer: "weights", value: typed.replace(".", "1") };
  // A fairy piece may have this letter too.
  if (typed === "L" && !(typed in board.define)) return { layer: "locked", value: isLocked(board, square) ? "." : "X" };
  if (board.puzzle === "removals") {
    return "KQRBNPp.".includes(typed) || typed in board.define ? { layer: "cells", value: typed } : undefined;
  }
  if (typed === "?") return board.goal === "picture" ? { layer: "picture", value: typed } : undefined;
  const colour = typed === "X" ? board.colours - 1 : ".123456789".indexOf(typed.replace("0", "."));
  if (colour < 0 || colour >= board.colours) return undefined;
  return { layer: layerOf(brush) === "picture" ? "picture" : "cells", value: colourSymbol(colour) };
}

/** The board itself if nothing changes. */
export function withStroke(board: Board, { layer, value }: Stroke, square: number): Board {
  const isVoid = layer === "weights" ? !isMove(board, square) : layer !== "cells" && board.cells[square] === "#";
  const lacksPiece = layer === "locked" && board.puzzle === "removals" && !isPiece(board.cells.charAt(square));
  if (isVoid || lacksPiece || valueAt(board, layer, square) === value) return board;
  // A lock belongs to its piece, and must not wait for the next one.
  const unlocks = board.puzzle === "removals" && layer === "cells" && !isPiece(value) && isLocked(board, square);
  const locked = unlocks ? withSymbol(board.locked, square, ".") : board.locked;
  if (layer !== "weights") return { ...board, locked, [layer]: withSymbol(board[layer], square, value) };
  return {
    ...board,
    weights: listOf(board.cells.length, (at) => (at === square ? Number(value) : (board.weights[at] ?? 1))),
  };
}

/** The stroke over the whole board. Holes and walls give way to their own brush only, which leaves all else alone. */
export function filled(board: Board, brush: string, { layer, value }: Stroke): Board {
  if (layer === "weights") return { ...board, weights: listOf(board.cells.length, () => Number(value)) };
  const isChess = board.puzzle === "removals";
  if (layer === "locked" && isChess)
    return { ...board, locked: board.cells.replace(/./g, (cell) => (isPiece(cell) ? value : ".")) };
  if (brush === "free" && value === ".") return { ...board, picture: board.picture.replaceAll("?", ".") };
  if (layer !== "cells") return { ...board, [layer]: value.repeat(board.cells.length) };
  const locked = isChess && brush !== "#" && value === "." ? "" : board.locked;
  return { ...board, locked, cells: board.cells.replace(brush === "#" ? /#/g : /[^#]/g, value) };
}
