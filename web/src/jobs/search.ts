// The search for one board at a time. Whatever it finds goes to the state's answers, even after it has been displaced.
import type { News } from "../../package/calls.js";
import { type Answer, type Answers, answerOf, isSettled } from "../state/answers.js";
import type { Board } from "../state/board.js";
import { keyOf } from "../state/level.js";
import { messageOf } from "../views/words.js";
import { search } from "./library.js";

interface Run {
  readonly controller: AbortController;
  /** The search's own count, whose solution comes only at its end. */
  upper: number;
}

// Most answers come within a frame or two. Until so many milliseconds have passed, the views keep the last, against flicker.
const flickerTime = 150;

export class Search {
  failure: string | undefined;
  /** Whether there has been no answer for a while. */
  isOverdue = true;
  readonly #answers: Answers;
  readonly #redraw: () => void;
  #board: Board | undefined;
  #run: Run | undefined;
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

  /** The answer, with the count that the running search has reached. */
  get bounds(): Answer | undefined {
    const { answer } = this;
    return answer?.status === "stopped"
      ? { ...answer, upper: Math.min(answer.upper, this.#run?.upper ?? Infinity) }
      : answer;
  }

  follow(board: Board | undefined): void {
    if ((board && keyOf(board)) === (this.#board && keyOf(this.#board))) return;
    this.#run?.controller.abort();
    this.#run = this.failure = undefined;
    this.#board = board;
    if (isSettled(this.answer)) this.#setOverdue(false);
    else this.start();
  }

  start(): void {
    const board = this.#board;
    if (!board || this.#run) return;
    const run = { controller: new AbortController(), upper: Infinity };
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
    this.#run?.controller.abort();
  }

  #setOverdue(isOverdue: boolean): void {
    clearTimeout(this.#overdueTimer);
    this.#overdueTimer = undefined;
    this.isOverdue = isOverdue;
  }

  async #solve(board: Board, run: Run): Promise<void> {
    const answers = this.#answers;
    const hear = (news: News) => {
      const known = answers.of(board);
      if (news.kind === "solution") answers.record(board, { ...answerOf(news.value), reason: undefined });
      if (news.kind === "progress" && known?.status === "stopped") {
        answers.record(board, { ...known, lower: news.value.lower_bound, reason: undefined });
        run.upper = news.value.count;
      }
      this.#redraw();
    };
    try {
      const result = await search(board, run.controller.signal, hear);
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
