// The controls for a board's size and rules.
import { blankBoard, hasMatrix, longestSide, resized } from "./board.js";
import { element, input, part, select, wholeNumber } from "./dom.js";
import type { Board, Goal } from "./library.js";

const namedPatterns = ["plus", "diagonal", "square", "knight", "lines"];

export class Settings {
  #board = blankBoard("taps");

  constructor(change: (board: Board) => void) {
    const changeRule = (rule: Partial<Board>) => change({ ...this.#board, ...rule });
    for (const id of ["rows", "columns"]) {
      input(id).max = String(longestSide);
      input(id).onchange = () => {
        const board = this.#board;
        const rows = wholeNumber(input("rows"), board.rows);
        const columns = wholeNumber(input("columns"), board.columns);
        if (rows !== board.rows || columns !== board.columns) change(resized(board, rows, columns));
      };
    }
    input("wrap").onchange = () => changeRule({ wrap: input("wrap").checked });
    input("own-pattern").onchange = () => changeRule({ pattern: input("own-pattern").value.trim() });
    select("pattern").onchange = () => {
      const choice = select("pattern").value;
      changeRule({ pattern: choice === "picture" ? ".X./X.X/.X." : choice });
    };
    select("goal").onchange = () => {
      const goal = select("goal").value as Goal;
      changeRule({ goal, picture: goal === "picture" ? ".".repeat(this.#board.cells.length) : "" });
    };
  }

  show(board: Board): void {
    this.#board = board;
    input("rows").valueAsNumber = board.rows;
    input("columns").valueAsNumber = board.columns;
    input("wrap").checked = board.wrap;
    select("goal").value = board.goal;
    const pattern = namedPatterns.includes(board.pattern) ? board.pattern : hasMatrix(board) ? "matrix" : "picture";
    select("pattern").value = pattern;
    element("matrix", HTMLOptionElement).hidden = pattern !== "matrix";
    part("own-pattern-field").hidden = pattern !== "picture";
    if (pattern === "picture") input("own-pattern").value = board.pattern;
  }
}
