// The buttons of a level whose moves are not its tiles, in a row under the board.
import { hasButtonsApart, listOf, weightOf } from "../state/board.js";
import { part } from "../views/dom.js";
import { squareList } from "../views/words.js";
import type { Scene } from "./painter.js";

export class ButtonStrip {
  readonly #strip = part("buttons");
  readonly #press: (move: number) => void;

  constructor(press: (move: number) => void) {
    this.#press = press;
  }

  show({ board, marks }: Scene): void {
    const buttons = hasButtonsApart(board) ? (board.buttons?.tiles ?? []) : [];
    this.#strip.hidden = buttons.length === 0;
    if (this.#strip.children.length !== buttons.length) {
      const make = (move: number) =>
        Object.assign(document.createElement("button"), { onclick: () => this.#press(move) });
      this.#strip.replaceChildren(...listOf(buttons.length, make));
    }
    for (const [move, control] of this.#strip.querySelectorAll("button").entries()) {
      const mark = (marks?.kind === "tap" && marks.cells.charAt(move)) || ".";
      const cost = board.isWeighted ? `, for a cost of ${weightOf(board, move)}` : "";
      control.textContent = `${move + 1}${mark === "." ? "" : Number(mark) > 1 ? ` ●×${mark}` : " ●"}`;
      control.title = `Turns ${squareList(board, buttons[move] ?? [], 20) || "nothing"}${cost}`;
      control.classList.toggle("marked", mark !== ".");
    }
  }
}
