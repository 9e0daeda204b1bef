// Solves the levels of a pack that claim a par, one after another, to tell which are wrong.
import { type Answer, answerOf, minimumOf } from "../state/answers.js";
import type { Board } from "../state/board.js";
import type { Store } from "../state/store.js";
import { jsonOf, libraryOf } from "./library.js";

const seconds = 3;

export type Verdict = "right" | "wrong" | "undecided" | "unchecked";

export class ParCheck {
  readonly #store: Store;
  readonly #redraw: () => void;
  /** Null where the library refused the level. */
  readonly #found = new WeakMap<Board, Answer | null>();
  #isBusy = false;

  constructor(store: Store, redraw: () => void) {
    this.#store = store;
    this.#redraw = redraw;
  }

  /** The search of the board shown has no time limit, so it may know more. */
  answerFor(board: Board): Answer | undefined {
    const found = this.#found.get(board) ?? undefined;
    if (found && found.status !== "stopped") return found;
    const own = found || board === this.#store.board ? this.#store.state.answers.of(board) : undefined;
    if (own && own.status !== "stopped") this.#found.set(board, own);
    return own ?? found;
  }

  verdictOn(board: Board): Verdict {
    const { par } = board;
    const answer = this.answerFor(board);
    if (!answer) return this.#found.has(board) ? "undecided" : "unchecked";
    if (answer.status !== "stopped") return minimumOf(answer) === par ? "right" : "wrong";
    return typeof par === "number" && answer.lower <= par && par <= answer.upper ? "undecided" : "wrong";
  }

  async follow(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    for (let board = this.#next(), drawn = 0; board; board = this.#next()) {
      const solving = libraryOf(board).solve(jsonOf(board), { time_limit: seconds });
      const found = await solving.then(answerOf, () => null);
      if (!this.#found.has(board)) this.#found.set(board, found);
      if (performance.now() - drawn < 100 && this.#next()) continue;
      drawn = performance.now();
      this.#redraw();
    }
    this.#isBusy = false;
  }

  #next(): Board | undefined {
    return this.#store.work.sheets.find(({ board }) => board.par !== undefined && !this.#found.has(board))?.board;
  }
}
