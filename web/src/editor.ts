// Drawing a board and seeing it solved.
import { type AnswerPanel, markedAnswer, markOf } from "./answer_panel.js";
import { blankBoard, isPiece, withSymbol } from "./board.js";
import type { BoardListener, BoardView } from "./board_view.js";
import { Brushes, goalBrush, lookBrush } from "./brushes.js";
import { button, write } from "./dom.js";
import { quickEngine } from "./engine.js";
import type { Board } from "./library.js";
import type { Scene } from "./painter.js";
import type { Search, Searcher } from "./searcher.js";
import { squareList, squareTitle, symbolName } from "./words.js";

/** `continues` is set for the later squares of a stroke, which is undone as one. */
export type Edit = (board: Board, continues: boolean) => void;

// Most answers come within a frame or two. Until this many milliseconds have passed, the old marks stay, against flicker.
const flickerTime = 150;

const markWords = { tap: "tap it", witness: "part of the witness", removal: "remove it" };

export class Editor implements BoardListener {
  readonly #view: BoardView;
  readonly #panel: AnswerPanel;
  readonly #searcher: Searcher;
  readonly #edit: Edit;
  readonly #brushes = new Brushes(() => this.#draw());
  #board = blankBoard("taps");
  #isOpen = false;
  #marks: Scene["marks"];
  #attacks: Scene["attacks"];
  #askingAttacks = false;
  #staleTimer: number | undefined;
  /** What the present stroke draws, and whether it has changed a square yet. */
  #stroke = { symbol: ".", begun: false };

  constructor(view: BoardView, panel: AnswerPanel, searcher: Searcher, edit: Edit) {
    this.#view = view;
    this.#panel = panel;
    this.#searcher = searcher;
    this.#edit = edit;
    button("stop").onclick = () => searcher.stop();
    button("again").onclick = () => this.open(this.#board);
    button("clear").onclick = () => this.#fill(".");
    button("fill").onclick = () => this.#fill(this.#brushSymbol());
  }

  open(board: Board): void {
    const { puzzle, rows, columns } = this.#board;
    const isAlike = this.#isOpen && board.puzzle === puzzle && board.rows === rows && board.columns === columns;
    if (!isAlike) this.#marks = undefined;
    this.#isOpen = true;
    this.#board = board;
    this.#attacks = undefined;
    this.#brushes.show(board);
    this.#panel.outdate();
    this.#staleTimer ??= window.setTimeout(() => {
      this.#panel.showSolving();
      this.#marks = undefined;
      this.#draw();
    }, flickerTime);
    this.#searcher.solve(board, (search) => this.show(search));
    this.point();
  }

  close(): void {
    this.#isOpen = false;
    this.#endStaleTimer();
  }

  show(search: Search): void {
    this.#endStaleTimer();
    this.#panel.show(this.#board, search);
    const answer = markedAnswer(search);
    if (answer && answer.marks === this.#marks?.cells && markOf(this.#board, answer) === this.#marks.kind) return;
    this.#marks = answer && { kind: markOf(this.#board, answer), cells: answer.marks };
    this.#draw();
  }

  press(square: number): void {
    const symbol = this.#brushSymbol();
    this.#stroke = { symbol: this.#layer()[square] === symbol ? "." : symbol, begun: false };
    this.drag(square);
  }

  drag(square: number): void {
    if (this.#brushes.chosen !== lookBrush) this.#put(square);
  }

  key(key: string, square: number): boolean {
    const symbols = this.#board.puzzle === "removals" ? "KQRBNPp#." : this.#drawsGoal() ? "X." : "X#.";
    const typed = key === "Delete" || key === "Backspace" ? "." : key === "p" ? key : key.toUpperCase();
    if (typed.length !== 1 || !symbols.includes(typed)) return false;
    this.#stroke = { symbol: typed, begun: false };
    this.#put(square);
    return true;
  }

  point(): void {
    if (this.#attacks?.square !== this.#view.pointed) this.#attacks = undefined;
    this.#draw();
    void this.#findAttacks();
  }

  #endStaleTimer(): void {
    clearTimeout(this.#staleTimer);
    this.#staleTimer = undefined;
  }

  #drawsGoal(): boolean {
    return this.#brushes.chosen === goalBrush;
  }

  #brushSymbol(): string {
    return this.#drawsGoal() ? "X" : this.#brushes.chosen === lookBrush ? "Q" : this.#brushes.chosen;
  }

  /** The cells that the brush draws on. */
  #layer(): string {
    return this.#drawsGoal() ? this.#board.picture : this.#board.cells;
  }

  #setLayer(cells: string, continues: boolean): void {
    this.#edit(this.#drawsGoal() ? { ...this.#board, picture: cells } : { ...this.#board, cells }, continues);
  }

  #put(square: number): void {
    const { symbol, begun } = this.#stroke;
    if (this.#layer()[square] === symbol) return;
    this.#stroke.begun = true;
    this.#setLayer(withSymbol(this.#layer(), square, symbol), begun);
  }

  #fill(symbol: string): void {
    this.#setLayer(symbol.repeat(this.#board.cells.length), false);
  }

  /** One question at a time, so that a moving pointer builds no queue. */
  async #findAttacks(): Promise<void> {
    const board = this.#board;
    const square = this.#view.pointed;
    if (this.#askingAttacks || this.#attacks || square === undefined || !isPiece(board.cells.charAt(square))) return;
    this.#askingAttacks = true;
    // A worker that cannot be had is reported with the answer.
    const attacks = await quickEngine.call("attacks", board, square).catch(() => undefined);
    this.#askingAttacks = false;
    if (!attacks || !this.#isOpen) return;
    if (board === this.#board) this.#attacks = { ...attacks, square };
    this.point();
  }

  #draw(): void {
    if (!this.#isOpen) return;
    const board = this.#board;
    if (this.#drawsGoal()) this.#view.show({ board: { ...board, cells: board.picture, goal: "white" } }, this);
    else this.#view.show({ board, marks: this.#marks, attacks: this.#attacks }, this);
    const square = this.#view.pointed;
    write("caption", square === undefined ? this.#advice() : this.#describe(square));
  }

  #advice(): string {
    if (this.#drawsGoal()) return "This is the picture to reach. Click or drag to draw it.";
    if (this.#board.puzzle === "taps") return "Click or drag to draw. The answer follows as you go.";
    return "Click to place a piece, and again to take it away. Point at one to see its attacks.";
  }

  #describe(square: number): string {
    const board = this.#board;
    const facts = [symbolName(board, board.cells.charAt(square))];
    if (board.goal === "picture") facts.push(`must end ${symbolName(board, board.picture.charAt(square))}`);
    if (this.#marks?.cells[square] === "X") facts.push(markWords[this.#marks.kind]);
    const words = `${squareTitle(board, square)}: ${facts.join(", ")}.`;
    if (!this.#attacks) return words;
    const list = (marks: string) => squareList(board, marks, 8) || "nothing";
    return `${words} Attacks ${list(this.#attacks.targets)}. Attacked by ${list(this.#attacks.attackers)}.`;
  }
}
