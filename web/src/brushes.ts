// The tools above the board: what a press puts on a square.
import { drawIcon } from "./artwork.js";
import { part } from "./dom.js";
import type { Board } from "./library.js";
import { symbolName } from "./words.js";

/** A brush is the symbol that it draws, or one of these. */
export const goalBrush = "goal";
export const lookBrush = "look";

function brushesFor(board: Board): string[] {
  if (board.puzzle === "removals") return [..."QKRBNPp#", lookBrush];
  return board.goal === "picture" ? ["X", "#", goalBrush] : ["X", "#"];
}

function nameOf(board: Board, brush: string): string {
  if (brush === lookBrush) return "Look at attacks";
  if (brush === goalBrush) return "Goal";
  const name = brush === "X" ? "tile" : symbolName(board, brush);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export class Brushes {
  chosen = "X";
  readonly #onChoice: () => void;
  #shown = "";

  constructor(onChoice: () => void) {
    this.#onChoice = onChoice;
  }

  show(board: Board): void {
    const brushes = brushesFor(board);
    if (brushes.join() === this.#shown) return;
    this.#shown = brushes.join();
    if (!brushes.includes(this.chosen) || this.chosen === "#") this.chosen = brushes[0] ?? "X";
    part("brushes").replaceChildren(...brushes.map((brush) => this.#control(board, brush)));
  }

  #control(board: Board, brush: string): HTMLElement {
    const name = nameOf(board, brush);
    const radio = Object.assign(document.createElement("input"), { type: "radio", name: "brush" });
    radio.checked = brush === this.chosen;
    radio.onchange = () => {
      this.chosen = brush;
      this.#onChoice();
    };
    const icon = document.createElement("canvas");
    if (brush === lookBrush) icon.className = "eye";
    else
      drawIcon(icon, { puzzle: board.puzzle, symbol: brush === goalBrush ? "." : brush, shaded: brush === goalBrush });
    const text = Object.assign(document.createElement("span"), { textContent: name });
    if (board.puzzle === "removals") text.className = "spoken";
    const label = Object.assign(document.createElement("label"), { title: name });
    label.append(radio, icon, text);
    return label;
  }
}
