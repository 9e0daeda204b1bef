// The answer in figures and words. A number stands alone only when it is proven.
import { drawIcon, type Mark } from "./artwork.js";
import { button, element, part, write, writeOrHide } from "./dom.js";
import type { Answer, Board } from "./library.js";
import type { Search } from "./searcher.js";
import { figureOf, sentence, squareList, whyStopped } from "./words.js";

type State = Answer["status"] | "solving" | "searching" | "failed";

const badges: Record<State, string> = {
  solving: "Solving",
  searching: "Searching",
  optimal: "Proven minimum",
  unsolvable: "Proven",
  stopped: "Not proven",
  failed: "No answer",
};

export function markOf(board: Board, answer: Answer): Mark {
  return board.puzzle === "removals" ? "removal" : answer.status === "unsolvable" ? "witness" : "tap";
}

/** The answer whose marks the page holds. */
export function markedAnswer(search: Search): Answer | undefined {
  return search.phase === "searching" ? search.first : search.phase === "done" ? search.answer : undefined;
}

function explanation(board: Board, search: Search): string {
  if (search.phase === "failed") return sentence(search.message);
  const marked = board.puzzle === "taps" ? "Tap the tiles with a dot" : "Remove the crossed pieces";
  if (search.phase === "searching")
    return `${marked} for a first solution, of ${search.first.count}. Stop to get the best so far.`;
  const { answer } = search;
  if (answer.status === "unsolvable") {
    const either = board.goal === "either" ? " to reach either colour" : "";
    return `Every tap flips an even number of the tiles with a diamond, but an odd number of them must change${either}.`;
  }
  if (answer.status === "stopped")
    return `${whyStopped(answer)} ${marked} for the best solution found, of ${answer.count}.`;
  if (answer.count === 0) return board.puzzle === "taps" ? "The board is at its goal." : "No piece attacks another.";
  return board.puzzle === "taps" ? `${marked}, in any order.` : `${marked}, and no attack is left.`;
}

export class AnswerPanel {
  readonly #moves = element("moves", HTMLDetailsElement);
  #listed: { board: Board; answer: Answer } | undefined;

  constructor() {
    this.#moves.ontoggle = () => this.#listMoves();
  }

  /** The contest's line must never belong to another board, so it goes at once. */
  outdate(): void {
    write("answer", "");
    write("announcement", "");
  }

  showSolving(): void {
    this.#show("solving", "…", "", "");
    this.#showMarks(undefined);
  }

  show(board: Board, search: Search): void {
    const words = explanation(board, search);
    const marked = markedAnswer(search);
    this.#showMarks(marked && { board, answer: marked });
    if (search.phase === "failed") {
      this.#show("failed", "–", "", words);
      write("answer", "");
      write("announcement", words);
      return;
    }
    const answer = search.phase === "done" ? search.answer : search.bounds;
    const state = search.phase === "done" ? answer.status : "searching";
    const plural = state === "optimal" && answer.count === 1 ? "" : "s";
    const unit = board.puzzle === "taps" ? `tap${plural}` : `removal${plural}`;
    const stopHadFocus = document.activeElement === button("stop");
    if (state === "unsolvable") this.#show(state, "No solution", "", words);
    else this.#show(state, figureOf(answer), unit, words);
    button("again").hidden = state !== "stopped" || answer.reason !== "requested";
    if (stopHadFocus) button("again").focus({ preventScroll: true });
    write("answer", answer.line);
    write("announcement", state === "searching" ? "Searching. The Stop button keeps the best answer." : answer.line);
  }

  #show(state: State, figure: string, unit: string, words: string): void {
    part("result").dataset.state = state;
    write("badge", badges[state]);
    write("figure", figure);
    write("unit", unit);
    write("glance", state === "failed" ? badges[state] : `${figure} ${unit} · ${badges[state].toLowerCase()}`);
    writeOrHide("explanation", words);
    button("stop").hidden = state !== "solving" && state !== "searching";
    button("again").hidden = true;
  }

  #showMarks(listed: { board: Board; answer: Answer } | undefined): void {
    if (listed?.answer === this.#listed?.answer) return;
    this.#listed = listed;
    const key = element("key", HTMLCanvasElement);
    key.hidden = this.#moves.hidden = !listed?.answer.marks.includes("X");
    if (!listed) return;
    const { board, answer } = listed;
    drawIcon(key, { puzzle: board.puzzle, symbol: board.puzzle === "taps" ? "." : "N", mark: markOf(board, answer) });
    this.#listMoves();
  }

  // The list can have tens of thousands of squares, so it is made only while it is open.
  #listMoves(): void {
    const listed = this.#moves.open ? this.#listed : undefined;
    write("move-list", listed ? squareList(listed.board, listed.answer.marks) : "");
  }
}
