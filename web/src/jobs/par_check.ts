// Solves the levels of a pack that claim a par, one after another, to tell which are wrong.
import { type Answer, answerOf, minimumOf } from "../state/answers.js";
import { type Board, markedSquares } from "../state/board.js";
import type { Store } from "../state/store.js";
import { jsonOf, libraryOf } from "./library.js";

const seconds = 3;

export type Verdict = "right" | "wrong" | "undecided" | "unchecked";

/** Fractions that fill nine digits of the largest weight may have been rounded on reading, and the par with them. */
function slackOf({ weights: own, buttons, isWeighted }: Board, { marks }: Answer): number {
  const weights = isWeighted ? [...own, ...(buttons?.weights ?? [])] : [];
  const lastDigit = 10 ** (Math.floor(Math.log10(weights.reduce((most, weight) => Math.max(most, weight), 0))) - 8);
  const isRounded = weights.some((weight) => weight % 1 !== 0 && Math.round(weight / lastDigit) % 100 !== 0);
  return isRounded ? (markedSquares(marks).length + 1) * lastDigit : 0;
}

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
    if (answer.status === "unsolvable") return par === null ? "right" : "wrong";
    const slack = slackOf(board, answer);
    if (typeof par !== "number" || par < answer.lower - slack || par > answer.upper + slack) return "wrong";
    return answer.status === "optimal" ? "right" : "undecided";
  }

  async follow(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    for (let board = this.#next(), drawn = 0; board; board = this.#next()) {
      await this.#solve(board);
      if (performance.now() - drawn < 100 && this.#next()) continue;
      drawn = performance.now();
      this.#redraw();
    }
    this.#isBusy = false;
  }

  /** The proven minimum of any board, if there is one within the time for a par. */
  async minimumFor(board: Board): Promise<number | null | undefined> {
    const known = minimumOf(this.#store.state.answers.of(board));
    if (known !== undefined) return known;
    if (!this.#found.has(board)) await this.#solve(board);
    return minimumOf(this.answerFor(board));
  }

  async #solve(board: Board): Promise<void> {
    const solving = libraryOf(board).solve(jsonOf(board), { time_limit: seconds });
    const found = await solving.then(answerOf, () => null);
    if (!this.#found.has(board)) this.#found.set(board, found);
  }

  #next(): Board | undefined {
    return this.#store.work.sheets.find(({ board }) => board.par !== undefined && !this.#found.has(board))?.board;
  }
}
