// The buttons of a level whose moves are not its tiles, in a row under the board.
import { type Board, hasButtonsApart, placeOf, weightOf } from "../state/board.js";
import { drawingContext, part } from "../views/dom.js";
import { squareList } from "../views/words.js";
import { colour } from "./artwork.js";
import type { Scene } from "./painter.js";

/** The board in small, with the tiles that a button turns. A finger cannot hover for them. */
function wiringOf(board: Board, tiles: readonly number[]): HTMLCanvasElement {
  const side = Math.min(16, 64 / Math.max(board.rows, board.columns));
  const size = { width: Math.ceil(board.columns * side), height: Math.ceil(board.rows * side) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = drawingContext(canvas);
  context.fillStyle = colour("white-tile");
  context.fillRect(0, 0, size.width, size.height);
  context.fillStyle = colour("black-tile");
  const length = side > 4 ? side - 1 : Math.max(side, 1);
  for (const tile of tiles) {
    const { row, column } = placeOf(board, tile);
    context.fillRect(column * side, row * side, length, length);
  }
  return canvas;
}

export class ButtonStrip {
  readonly #strip = part("buttons");
  readonly #press: (move: number) => void;
  #wired: unknown;

  constructor(press: (move: number) => void) {
    this.#press = press;
  }

  show({ board, marks }: Scene): void {
    const buttons = hasButtonsApart(board) ? (board.buttons?.tiles ?? []) : [];
    this.#strip.hidden = buttons.length === 0;
    if (this.#wired !== buttons) {
      const make = (tiles: readonly number[], move: number) => {
        const control = Object.assign(document.createElement("button"), { onclick: () => this.#press(move) });
        control.append(wiringOf(board, tiles), "");
        return control;
      };
      this.#strip.replaceChildren(...buttons.map(make));
    }
    this.#wired = buttons;
    for (const [move, control] of this.#strip.querySelectorAll("button").entries()) {
      const mark = (marks?.kind === "tap" && marks.cells.charAt(move)) || ".";
      const cost = board.isWeighted ? `, for a cost of ${weightOf(board, move)}` : "";
      control.lastChild?.replaceWith(`${move + 1}${mark === "." ? "" : Number(mark) > 1 ? ` ●×${mark}` : " ●"}`);
      control.title = `Turns ${squareList(board, buttons[move] ?? [], 20) || "nothing"}${cost}`;
      control.classList.toggle("marked", mark !== ".");
    }
  }
}
