// The search for one board at a time. Whatever it finds goes to the state's answers, even after it has been displaced.
import type { News } from "../../package/calls.js";
import { type Answer, type Answers, answerOf, isSettled } from "../state/answers.js";
import type { Board } from "../state/board.js";
import { keyOf } from "../state/level.js";
import { messageOf } from "../views/words.js";
import { search } from "./library.js";

// Most answers come within a frame or two. Until so many milliseconds have passed, the views keep the last, against flicker.
const flickerTime = 150;

export class Search {
  failure: string | undefined;
  /** Whether there has been no answer for a while. */
  isOverdue = true;
  readonly #answers: Answers;
  readonly #redraw: () => void;
  #board: Board | undefined;
  #run: AbortController | undefined;
  #queue = Promise.resolve();
  #overdueTimer: number | undefined;

  constructor(answers: Answers, redraw: () => void) {
    this.#answers = answers;
    this.#redraw = redraw;
  }

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  get answer(): Answer | undefined {
    return this.#board && this.#answers.of(this.#board);
  }

  follow(board: Board | undefined): void {
    if ((board && keyOf(board)) === (this.#board && keyOf(this.#board))) return;
    this.#run?.abort();
    this.#run = this.failure = undefined;
    this.#board = board;
    if (isSettled(this.answer)) this.#setOverdue(false);
    else this.start();
  }

  start(): void {
    const board = this.#board;
    if (!board || this.#run) return;
    const run = new AbortController();
    this.#run = run;
    this.failure = undefined;
    this.#overdueTimer ??= window.setTimeout(() => {
      this.#setOverdue(true);
      this.#redraw();
    }, flickerTime);
    // One at a time, so that a quick stroke starts a search for its last square only.
    this.#queue = this.#queue.then(() => (run === this.#run ? this.#solve(board, run) : undefined));
  }

  stop(): void {
    this.#run?.abort();
  }

  #setOverdue(isOverdue: boolean): void {
    clearTimeout(this.#overdueTimer);
    this.#overdueTimer = undefined;
    this.isOverdue = isOverdue;
  }

  async #solve(board: Board, run: AbortController): Promise<void> {
    const answers = this.#answers;
    const hear = (news: News) => {
      const known = answers.of(board);
      if (news.kind === "solution") answers.record(board, { ...answerOf(news.value), reason: undefined });
      // Its count is left out until the solution for it has come, so that a reload keeps all that was shown.
      if (news.kind === "progress" && known?.status === "stopped") {
        answers.record(board, { ...known, lower: news.value.lower_bound, reason: undefined });
      }
      this.#redraw();
    };
    try {
      const result = await search(board, run.signal, hear);
      const found = result ? answerOf(result) : answers.of(board);
      if (!found) throw new Error("stopped before there was anything to show");
      const reason = found.status === "stopped" && run === this.#run ? (found.reason ?? "requested") : undefined;
      answers.record(board, { ...found, reason });
    } catch (error) {
      if (run === this.#run) this.failure = messageOf(error);
    }
    if (run === this.#run) {
      this.#run = undefined;
      this.#setOverdue(false);
    }
    this.#redraw();
  }
}
