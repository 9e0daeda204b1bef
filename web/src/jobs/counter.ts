// The number of best solutions of the board shown, and the first of them to step through.
import { type Answer, marksOf } from "../state/answers.js";
import type { Board } from "../state/board.js";
import { jsonOf, libraryOf } from "./library.js";

const mostListed = 100;
const seconds = 2;
// Milliseconds in which a further edit may come.
const delay = 200;

export class Counter {
  /** In decimal; null if the count was not finished. */
  count: string | null | undefined;
  /** The answer's own comes first. */
  solutions: readonly string[] = [];
  shown = 0;
  /** Whether the count under way has no time limit. */
  isPatient = false;
  readonly #redraw: () => void;
  #subject: { board: Board; answer: Answer } | undefined;
  #controller = new AbortController();

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  follow(board: Board, answer: Answer | undefined): void {
    const subject = answer?.status === "optimal" ? { board, answer } : undefined;
    if (subject?.answer === this.#subject?.answer) return;
    this.#subject = subject;
    this.count = undefined;
    this.solutions = [];
    this.shown = 0;
    this.start(false);
  }

  start(isPatient: boolean): void {
    this.stop();
    const controller = new AbortController();
    this.#controller = controller;
    this.isPatient = isPatient;
    setTimeout(() => this.#count(controller), isPatient ? 0 : delay);
  }

  stop(): void {
    this.#controller.abort();
    this.isPatient = false;
  }

  step(by: number): void {
    const { length } = this.solutions;
    if (length > 0) this.shown = (this.shown + by + length) % length;
  }

  async #count({ signal }: AbortController): Promise<void> {
    if (!this.#subject || signal.aborted) return;
    const { board, answer } = this.#subject;
    const options = { list: mostListed, time_limit: this.isPatient ? undefined : seconds, signal };
    const found = await libraryOf(board)
      .optima(jsonOf(board), options)
      .catch(() => undefined);
    if (signal.aborted) return;
    this.isPatient = false;
    this.count = found?.optima?.[0] ?? null;
    this.solutions = [...new Set([answer.marks, ...(found?.solutions ?? []).map(marksOf)])].slice(0, mostListed);
    this.#redraw();
  }
}
