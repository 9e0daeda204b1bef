// Playing a board of taps against par. The library makes each move, and a hint is a tap of a proven solution.
import type { AnswerPanel } from "./answer_panel.js";
import { blankBoard, withSymbol } from "./board.js";
import type { BoardListener, BoardView } from "./board_view.js";
import { button, input, part, wholeNumber, write } from "./dom.js";
import { quickEngine } from "./engine.js";
import type { Answer, Board } from "./library.js";
import type { Search, Searcher } from "./searcher.js";
import { counted, figureOf, messageOf, sentence, squareTitle, symbolName, whyStopped } from "./words.js";

const goalWords = {
  white: "Make every tile white.",
  black: "Make every tile black.",
  either: "Make every tile the same colour.",
  picture: "Make the tiles with a square in the corner black, and the others white.",
};

export class Game implements BoardListener {
  readonly #view: BoardView;
  readonly #panel: AnswerPanel;
  readonly #searcher: Searcher;
  readonly #onLevel: (level: Board) => void;
  #level = blankBoard("taps");
  /** The position after each move. */
  #positions: Board[] = [];
  #par: Answer | undefined;
  #won = false;
  #hint: number | undefined;
  #waitingFor: "par" | "hint" | "level" | undefined;
  #news = "";
  /** Counts openings and closings, so that a late reply is not taken for the present game's. */
  #round = 0;
  #steps = Promise.resolve();

  constructor(view: BoardView, panel: AnswerPanel, searcher: Searcher, onLevel: (level: Board) => void) {
    this.#view = view;
    this.#panel = panel;
    this.#searcher = searcher;
    this.#onLevel = onLevel;
    button("hint").onclick = () => this.#inTurn(() => this.#findHint());
    button("take-back").onclick = () => this.undo();
    button("restart").onclick = () => this.#inTurn(() => this.#goTo([], false));
    button("game-stop").onclick = () => searcher.stop();
    part("level-form").onsubmit = (event) => {
      event.preventDefault();
      this.makeLevel();
    };
  }

  open(level: Board): void {
    this.close();
    this.#level = level;
    this.#par = undefined;
    this.#panel.outdate();
    this.#findPar();
    this.#goTo([], false);
  }

  close(): void {
    ++this.#round;
  }

  makeLevel(): void {
    this.#wait("level", "Making a level…");
    this.#searcher.generate(this.#level, wholeNumber(input("wanted-par"), 5), (level) => {
      if (!(level instanceof Error)) return this.#onLevel(level);
      this.#wait(undefined, `No new level: ${level.message}.`);
      if (!this.#par) this.#findPar();
    });
  }

  undo(): void {
    this.#inTurn(() => this.#goTo(this.#positions.slice(0, -1), false));
  }

  press(square: number): void {
    const round = this.#round;
    this.#inTurn(async () => {
      if (this.#isOver() || this.#position().cells[square] === "#") return;
      const { cells, won } = await quickEngine.call("tap", this.#position(), square);
      if (round === this.#round) this.#goTo([...this.#positions, { ...this.#level, cells }], won);
    });
  }

  key(key: string): boolean {
    if (key === "h") this.#inTurn(() => this.#findHint());
    if (key === "u") this.undo();
    return key === "h" || key === "u";
  }

  point(): void {
    const board = this.#position();
    const square = this.#view.pointed;
    const colour = symbolName(board, board.cells.charAt(square ?? 0));
    write("caption", square === undefined ? "Click a tile to tap it." : `${squareTitle(board, square)}: ${colour}.`);
  }

  #position(): Board {
    return this.#positions.at(-1) ?? this.#level;
  }

  #isOver(): boolean {
    return this.#won || this.#par?.marks.includes("X") === false;
  }

  /** A move takes a trip to the worker, and whatever the player does next must come after it. */
  #inTurn(step: () => void | Promise<void>): void {
    const round = this.#round;
    this.#steps = this.#steps
      .then(() => (round === this.#round ? step() : undefined))
      .catch((error) => this.#wait(undefined, sentence(messageOf(error))));
  }

  #goTo(positions: Board[], won: boolean): void {
    this.#positions = positions;
    this.#won = won;
    this.#hint = undefined;
    if (this.#waitingFor === "hint") this.#searcher.cancel();
    this.#wait(this.#waitingFor === "hint" ? undefined : this.#waitingFor, "");
  }

  #wait(waitingFor: "par" | "hint" | "level" | undefined, news: string): void {
    this.#waitingFor = waitingFor;
    this.#news = news;
    this.#draw();
  }

  #findPar(): void {
    this.#waitingFor = "par";
    this.#searcher.solve(this.#level, (search) => {
      this.#panel.show(this.#level, search);
      if (search.phase === "failed") return this.#wait(undefined, sentence(search.message));
      this.#par = search.phase === "done" ? search.answer : { ...search.bounds, marks: search.first.marks };
      this.#wait(search.phase === "done" ? undefined : "par", this.#news);
    });
  }

  #findHint(): void {
    if (!this.#offersHint()) return;
    this.#wait("hint", "");
    this.#searcher.solve(this.#position(), (search) => {
      this.#wait(search.phase === "searching" ? "hint" : undefined, this.#takeHint(search));
    });
  }

  #offersHint(): boolean {
    return !this.#isOver() && this.#par?.status !== "unsolvable" && this.#waitingFor === undefined;
  }

  #takeHint(search: Search): string {
    if (search.phase === "failed") return sentence(search.message);
    if (search.phase === "searching") return `Looking for a shortest solution: ${figureOf(search.bounds)} taps.`;
    const { answer } = search;
    if (answer.status !== "optimal") return `${whyStopped(answer)} There is no hint without one.`;
    this.#hint = answer.marks.indexOf("X");
    this.#view.reveal(this.#hint);
    return `Tap ${squareTitle(this.#level, this.#hint).toLowerCase()}. The goal is ${counted(answer.count, "tap")} away.`;
  }

  #status(): string {
    const par = this.#par;
    if (par?.status === "unsolvable") return "This board cannot be solved. Make a new level.";
    if (!this.#won)
      return this.#isOver() ? "This board is at its goal. Make a new level." : goalWords[this.#level.goal];
    const moves = this.#positions.length;
    const solved = `Solved in ${counted(moves, "tap")}`;
    if (par?.status !== "optimal") return `${solved}. Par is not proven.`;
    return moves === par.count ? `${solved}: exactly par.` : `${solved}, ${moves - par.count} over par.`;
  }

  #draw(): void {
    const board = this.#position();
    const hint = this.#hint;
    const cells = hint === undefined ? "" : withSymbol(".".repeat(board.cells.length), hint, "X");
    this.#view.show({ board, marks: { kind: "tap", cells } }, this);
    this.point();
    write("moves-made", String(this.#positions.length));
    write("par", !this.#par ? "…" : this.#par.status === "unsolvable" ? "–" : figureOf(this.#par));
    write("game-status", this.#news || this.#status());
    part("game").classList.toggle("won", this.#won && !this.#news);
    // Not `disabled`, which would take the focus from a button that is about to come back.
    button("hint").setAttribute("aria-disabled", String(!this.#offersHint()));
    for (const id of ["take-back", "restart"]) button(id).setAttribute("aria-disabled", String(!this.#positions[0]));
    button("game-stop").hidden = this.#waitingFor === undefined;
  }
}
