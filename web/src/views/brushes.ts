// The tools above the board. A brush is the symbol that it puts on a square, or one of the named ones.
import { drawIcon, type Look } from "../board/artwork.js";
import { isHex } from "../board/geometry.js";
import { type Board, buttonsOf, hasButtonsApart, type Puzzle } from "../state/board.js";
import { part } from "./dom.js";
import { pieceName } from "./words.js";

const names: Record<string, string> = {
  tile: "Tile",
  lock: "Lock",
  goal: "Goal",
  free: "Any colour",
  weight: "Weight",
  look: "Look at attacks",
};

function brushesFor(board: Board): string[] {
  const weight = board.isWeighted && !hasButtonsApart(board) ? ["weight"] : [];
  if (board.puzzle === "removals")
    return [...new Set([..."QKRBNPp", ...Object.keys(board.define), "#", "lock", "look", ...weight])];
  return [
    "tile",
    "#",
    ...(buttonsOf(board) ? [] : ["lock"]),
    ...(board.goal === "picture" ? ["goal", "free"] : []),
    ...weight,
  ];
}

function nameOf(board: Board, brush: string): string {
  const name = names[brush] ?? (board.puzzle === "taps" ? "hole" : pieceName(board, brush));
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function iconOf(board: Board, brush: string): Look {
  const { puzzle, define } = board;
  const symbol = brush === "tile" ? "1" : brush in names ? "0" : brush;
  const marks = { goal: Number(brush === "goal"), isFree: brush === "free", isLocked: brush === "lock" };
  return { puzzle, symbol, ...marks, isFairy: brush in define, isHex: isHex(board) };
}

export class Brushes {
  /** A choice that the rules do not offer at present waits until they do. */
  readonly choices: Record<Puzzle, string> = { taps: "tile", removals: "Q" };
  readonly #redraw: () => void;
  #shown = "";

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  chosenFor(board: Board): string {
    const brushes = brushesFor(board);
    return brushes.find((brush) => brush === this.choices[board.puzzle]) ?? brushes[0] ?? "";
  }

  show(board: Board): void {
    const brushes = brushesFor(board);
    const shown = brushes.map((brush) => nameOf(board, brush)).join() + isHex(board);
    if (shown !== this.#shown) part("brushes").replaceChildren(...brushes.map((brush) => this.#control(board, brush)));
    this.#shown = shown;
    const chosen = this.chosenFor(board);
    for (const radio of part("brushes").querySelectorAll("input")) radio.checked = radio.value === chosen;
    part("weight").hidden = !brushes.includes("weight");
  }

  #control(board: Board, brush: string): HTMLElement {
    const name = nameOf(board, brush);
    const radio = Object.assign(document.createElement("input"), { type: "radio", name: "brush", value: brush });
    radio.onchange = () => {
      this.choices[board.puzzle] = brush;
      this.#redraw();
    };
    const text = Object.assign(document.createElement("span"), { textContent: name });
    const label = Object.assign(document.createElement("label"), { title: name });
    label.append(radio, text);
    if (brush === "weight") return label;
    const icon = document.createElement("canvas");
    if (brush === "look") icon.className = "eye";
    else drawIcon(icon, iconOf(board, brush));
    if (board.puzzle === "removals") text.className = "spoken";
    text.before(icon);
    return label;
  }
}
