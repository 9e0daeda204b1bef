// The answer in figures and words. A number stands alone only when it is proven.
import { drawIcon, type Mark } from "../board/artwork.js";
import type { Counter } from "../jobs/counter.js";
import type { Search } from "../jobs/search.js";
import type { Answer } from "../state/answers.js";
import { type Board, hasButtonsApart } from "../state/board.js";
import type { Store } from "../state/store.js";
import { element, onPress, part, showOnly, write } from "./dom.js";
import { answerLine, figureOf, markList, sentence, whyStopped } from "./words.js";

type Phase = Answer["status"] | "solving" | "searching" | "failed";

const badges: Record<Phase, string> = {
  solving: "Solving",
  searching: "Searching",
  optimal: "Proven minimum",
  unsolvable: "Proven",
  stopped: "Not proven",
  failed: "No answer",
};

export function markOf(board: Board, answer: Answer): Mark {
  return answer.status === "unsolvable" ? "witness" : board.puzzle === "removals" ? "removal" : "tap";
}

function whyUnsolvable({ puzzle, colours, goal }: Board): string {
  if (puzzle === "removals") return "The two pieces with a diamond must both stay, but one attacks the other.";
  const start = "No taps reach the goal.";
  if (colours > 2) {
    const total = "Add up the diamond tiles' colours, each times its number: taps change the total by multiples of";
    return `${start} ${total} ${colours}, and the goal needs some other change.`;
  }
  const either = goal === "either" ? ", for either colour" : "";
  return `${start} Of the tiles with a diamond, every tap flips an even number, but an odd number must change${either}.`;
}

function explanation(board: Board, answer: Answer, phase: Phase): string {
  const often = board.colours > 2 ? " as often as it says" : "";
  const tap = hasButtonsApart(board) ? `Press each button with a dot${often}` : `Tap each tile with a dot${often}`;
  const marked = board.puzzle === "taps" ? tap : "Remove the crossed pieces";
  if (phase === "unsolvable") return whyUnsolvable(board);
  if (phase === "searching") return `${marked} for a solution of ${answer.upper}. Stop to get the best so far.`;
  if (phase === "stopped") return `${whyStopped(answer)} ${marked} for the best solution found, of ${answer.upper}.`;
  if (answer.upper === 0) return board.puzzle === "taps" ? "The board is at its goal." : "No piece attacks another.";
  return board.puzzle === "taps" ? `${marked}, in any order.` : `${marked}, and no attack is left.`;
}

function unitOf(board: Board, answer: Answer): string {
  if (board.isWeighted) return "in weight";
  const plural = answer.status === "optimal" && answer.upper === 1 ? "" : "s";
  return board.puzzle === "taps" ? `tap${plural}` : `removal${plural}`;
}

function countWords({ count, solutions, shown, isPatient }: Counter): string {
  if (count === undefined || isPatient) return "Counting the best solutions…";
  if (count === null) return "The best solutions take long to count.";
  if (count === "1") return "This is the only best solution.";
  const figure =
    count.length > 15
      ? `about ${count[0]}.${count.slice(1, 3)} × 10^${count.length - 1}`
      : BigInt(count).toLocaleString("en");
  const listed = String(solutions.length) === count ? "" : ` (${solutions.length} listed)`;
  return `Best solution ${shown + 1} of ${figure}${listed}`;
}

export class AnswerPanel {
  readonly #moves = element("moves", HTMLDetailsElement);
  readonly #store: Store;
  readonly #search: Search;
  readonly #counter: Counter;
  #listed = "";

  constructor(store: Store, search: Search, counter: Counter, redraw: () => void) {
    this.#store = store;
    this.#search = search;
    this.#counter = counter;
    const actions = {
      stop: () => search.stop(),
      again: () => search.start(),
      "count-all": () => counter.start(true),
      "count-stop": () => counter.stop(),
    };
    for (const [id, action] of Object.entries(actions)) {
      onPress(id, (event) => {
        // Each takes the place of another, which the second half of a double click must not undo.
        if (event.detail < 2) action();
        redraw();
      });
    }
    for (const [id, by] of [
      ["previous-solution", -1],
      ["next-solution", 1],
    ] as const) {
      onPress(id, () => {
        counter.step(by);
        redraw();
      });
    }
    this.#moves.ontoggle = redraw;
  }

  show(): void {
    const { board, obstacle } = this.#store;
    const { answer, failure, isRunning, isOverdue } = this.#search;
    const isSearching = isRunning && answer?.status === "stopped";
    // The contest's line must never belong to another board, so unlike the rest it goes at once.
    write("answer", answer ? answerLine(board, answer) : "");
    if (answer) {
      const phase = isSearching ? "searching" : answer.status;
      const [figure, unit] = phase === "unsolvable" ? ["No solution", ""] : [figureOf(answer), unitOf(board, answer)];
      this.#showPhase(phase, figure, unit, explanation(board, answer, phase));
      write(
        "announcement",
        isSearching ? "Searching. The Stop button keeps the best answer." : answerLine(board, answer),
      );
    } else if (failure || obstacle) {
      const words = obstacle ?? sentence(failure ?? "");
      this.#showPhase("failed", "–", "", words);
      write("announcement", words);
    } else if (isOverdue || !isRunning) {
      this.#showPhase("solving", "…", "", "");
      write("announcement", "");
    } else {
      return;
    }
    this.#showMarks(answer);
  }

  #showPhase(phase: Phase, figure: string, unit: string, words: string): void {
    part("result").dataset.state = phase;
    part("figure").classList.toggle("long", figure.length > 7);
    write("badge", badges[phase]);
    write("figure", figure);
    write("unit", unit);
    write("glance", phase === "failed" ? badges[phase] : `${figure} ${unit} · ${badges[phase].toLowerCase()}`);
    write("explanation", words);
    write("optima", phase === "optimal" ? countWords(this.#counter) : "");
    showOnly("actions", this.#actionsIn(phase));
  }

  #actionsIn(phase: Phase): string[] {
    const { count, solutions, isPatient } = this.#counter;
    if (phase === "solving" || phase === "searching") return ["stop"];
    if (phase === "stopped") return this.#search.answer?.reason === "requested" ? ["again"] : [];
    if (phase === "failed") return this.#search.failure ? ["again"] : [];
    if (isPatient) return ["count-stop"];
    if (count === null) return ["count-all"];
    return solutions.length > 1 ? ["next-solution", "previous-solution"] : [];
  }

  // The list can have tens of thousands of squares, so it is made only while it is open.
  #showMarks(answer: Answer | undefined): void {
    const { board } = this.#store;
    const marks = this.#counter.solutions[this.#counter.shown] ?? answer?.marks ?? "";
    const listed = [this.#moves.open, board.puzzle, board.columns, answer?.status, marks].join();
    if (listed === this.#listed) return;
    this.#listed = listed;
    const key = element("key", HTMLCanvasElement);
    key.hidden = !/[^.]/.test(marks);
    if (answer)
      drawIcon(key, { puzzle: board.puzzle, symbol: board.puzzle === "taps" ? "0" : "N", mark: markOf(board, answer) });
    write("move-list", answer && this.#moves.open ? markList(board, answer, marks) : "");
  }
}
