// What a brush or key does to a board. A stroke puts one value on every square that it meets.
import { type Board, colourAt, isLocked, isMove, listOf, symbolAt, withSymbol } from "../state/board.js";

export interface Stroke {
  readonly layer: "cells" | "picture" | "locked" | "weights";
  /** A symbol, or a weight in decimal. */
  readonly value: string;
}

const layers: Record<string, Stroke["layer"]> = { goal: "picture", lock: "locked", weight: "weights" };
const layerOf = (brush: string) => layers[brush] ?? "cells";
const colourSymbol = (colour: number) => (colour === 0 ? "." : String(colour));

export const blankStroke = (brush: string): Stroke => ({
  layer: layerOf(brush),
  value: brush === "weight" ? "1" : ".",
});

/** What the brush puts on a square that it has not met yet. */
export function fullStroke(board: Board, brush: string, weight: number): Stroke {
  const values: Record<string, unknown> = { tile: board.colours - 1, goal: board.colours - 1, lock: "X", weight };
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
  if (board.puzzle === "removals") {
    return "KQRBNPp.".includes(typed) || typed in board.define ? { layer: "cells", value: typed } : undefined;
  }
  if (typed === "L") return { layer: "locked", value: isLocked(board, square) ? "." : "X" };
  const colour = typed === "X" ? board.colours - 1 : ".123456789".indexOf(typed.replace("0", "."));
  if (colour < 0 || colour >= board.colours) return undefined;
  return { layer: brush === "goal" ? "picture" : "cells", value: colourSymbol(colour) };
}

/** The board itself if nothing changes. */
export function withStroke(board: Board, { layer, value }: Stroke, square: number): Board {
  const isVoid = layer === "weights" ? !isMove(board, square) : layer !== "cells" && board.cells[square] === "#";
  if (isVoid || valueAt(board, layer, square) === value) return board;
  if (layer !== "weights") return { ...board, [layer]: withSymbol(board[layer], square, value) };
  return {
    ...board,
    weights: listOf(board.cells.length, (at) => (at === square ? Number(value) : (board.weights[at] ?? 1))),
  };
}

/** The stroke over the whole board. Holes and walls give way to their own brush only, which leaves all else alone. */
export function filled(board: Board, brush: string, { layer, value }: Stroke): Board {
  if (layer === "weights") return { ...board, weights: listOf(board.cells.length, () => Number(value)) };
  if (layer !== "cells") return { ...board, [layer]: value.repeat(board.cells.length) };
  return { ...board, cells: board.cells.replace(brush === "#" ? /#/g : /[^#]/g, value), uncropped: undefined };
}
