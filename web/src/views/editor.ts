// The board of the Taps and Removals tabs: drawing on it, and its marks and attacks.
import type { BoardListener, BoardView } from "../board/board_view.js";
import type { Scene } from "../board/painter.js";
import type { Counter } from "../jobs/counter.js";
import { attacksOn } from "../jobs/library.js";
import type { Search } from "../jobs/search.js";
import {
  type Board,
  colourAt,
  hasButtonsApart,
  heaviest,
  isFree,
  isLocked,
  isMove,
  isPiece,
  symbolAt,
  weightOf,
} from "../state/board.js";
import type { Store } from "../state/store.js";
import { markOf } from "./answer_panel.js";
import { Brushes } from "./brushes.js";
import { enable, onPress, wholeNumber, write } from "./dom.js";
import { Field } from "./field.js";
import { blankStroke, filled, fullStroke, type Stroke, strokeFrom, strokeOfKey, withStroke } from "./strokes.js";
import { colourName, contentName, squareList, squareTitle } from "./words.js";

const markWords = { tap: "tap it", witness: "one of those that show why", removal: "remove it" };

const advice: Record<string, string> = {
  goal: "Draw the picture to reach. A square in a tile's corner shows the colour that it must get.",
  free: "A tile with a question mark may end in any colour.",
  lock: "A locked tile turns with its neighbours, but cannot be tapped.",
  weight: "Choose a square to give its move the weight in the box above.",
  look: "Choose a piece to see its attacks.",
};

function adviceFor({ puzzle, colours }: Board, brush: string): string {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (brush === "lock" && puzzle === "removals") return "A locked piece must stay.";
  if (brush in advice) return advice[brush] ?? "";
  if (puzzle === "taps") {
    const drawing = isTouch ? "Touch a tile to change it." : "Click or drag to draw.";
    return `${drawing} ${colours > 2 ? "Each time it gets the next colour." : "The answer follows as you go."}`;
  }
  if (isTouch) return "Touch a square to place a piece. Touch a piece to see its attacks, and again to change it.";
  return "Click to place a piece, and again to take it away. Point at one to see its attacks.";
}

export class Editor implements BoardListener {
  readonly brushes: Brushes;
  readonly #store: Store;
  readonly #view: BoardView;
  readonly #search: Search;
  readonly #counter: Counter;
  #weight = 2;
  /** The stroke under way, and whether it has changed a square yet. */
  #stroke: (Stroke & { begun?: boolean }) | undefined;
  #attacks: (NonNullable<Scene["attacks"]> & { board: Board }) | undefined;
  #isAskingAttacks = false;

  constructor(store: Store, view: BoardView, search: Search, counter: Counter) {
    this.#store = store;
    this.#view = view;
    this.#search = search;
    this.#counter = counter;
    this.brushes = new Brushes(() => this.show());
    const weight = new Field("weight", store, (text) => {
      this.#weight = wholeNumber(text, "A weight", 1, heaviest);
      this.brushes.choices[store.board.puzzle] = "weight";
      weight.show(text);
      this.show();
    });
    weight.show(String(this.#weight));
    const fillWith = (stroke: Stroke) => store.edit(filled(store.board, this.#brush, stroke));
    onPress("clear", () => fillWith(blankStroke(this.#brush)));
    onPress("fill", () => fillWith(fullStroke(store.board, this.#brush, this.#weight)));
  }

  get #brush(): string {
    return this.brushes.chosenFor(this.#store.board);
  }

  show(): void {
    const { board, isPlaying } = this.#store;
    if (isPlaying) return;
    this.brushes.show(board);
    enable("fill", this.#brush !== "look" && this.#brush !== "#");
    if (this.#attacks?.square !== this.#view.pointed || this.#attacks?.board !== board) this.#attacks = undefined;
    const scene = { board, marks: this.#marks(), attacks: this.#attacks };
    this.#view.show(scene, this);
    const square = this.#view.pointed;
    const words = square === undefined ? adviceFor(board, this.#brush) : describe(scene, square);
    write("caption", this.#store.sheet.fault ?? words);
    void this.#findAttacks();
  }

  press(square: number, isFirstTouch: boolean): void {
    const { board } = this.#store;
    const onlyLooks =
      this.#brush === "look" ||
      (isFirstTouch && !["weight", "lock"].includes(this.#brush) && isPiece(board.cells.charAt(square)));
    this.#stroke = onlyLooks ? undefined : strokeFrom(board, this.#brush, this.#weight, square);
    this.drag(square);
  }

  drag(square: number): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const board = withStroke(this.#store.board, stroke, square);
    if (board === this.#store.board) return;
    this.#store.edit(board, stroke.begun);
    stroke.begun = true;
  }

  key(key: string, square: number): boolean {
    this.#stroke = strokeOfKey(this.#store.board, this.#brush, key, square);
    this.drag(square);
    return this.#stroke !== undefined;
  }

  point(): void {
    this.show();
  }

  #marks(): Scene["marks"] {
    const { board } = this.#store;
    const { answer, isRunning, isOverdue } = this.#search;
    if (answer)
      return { kind: markOf(board, answer), cells: this.#counter.solutions[this.#counter.shown] ?? answer.marks };
    const last = this.#view.scene;
    const isAlike =
      last?.board.puzzle === board.puzzle && last.board.rows === board.rows && last.board.columns === board.columns;
    return isAlike && isRunning && !isOverdue ? last.marks : undefined;
  }

  /** One question at a time, so that a moving pointer builds no queue. */
  async #findAttacks(): Promise<void> {
    const { board } = this.#store;
    const square = this.#view.pointed;
    if (this.#isAskingAttacks || this.#attacks || square === undefined || !isPiece(board.cells.charAt(square))) return;
    this.#isAskingAttacks = true;
    // A worker that cannot be had is reported with the answer.
    const attacks = await attacksOn(board, square).catch(() => undefined);
    this.#isAskingAttacks = false;
    if (!attacks) return;
    this.#attacks = { ...attacks, square, board };
    this.show();
  }
}

/** A square in words. */
export function describe({ board, marks, attacks }: Scene, square: number): string {
  const facts = [contentName(board, square)];
  const hasOwnMove = !hasButtonsApart(board) && isMove(board, square);
  const mark = symbolAt(marks?.cells ?? "", square);
  if (isLocked(board, square)) facts.push("locked");
  if (board.isWeighted && hasOwnMove) facts.push(`weight ${weightOf(board, square)}`);
  if (board.goal === "picture" && board.cells[square] !== "#") {
    const wanted = colourName(board, colourAt(board, board.picture, square));
    facts.push(isFree(board, square) ? "may end in any colour" : `must end ${wanted}`);
  }
  if (marks && mark !== "." && (hasOwnMove || marks.kind === "witness")) {
    facts.push(markWords[marks.kind] + (Number(mark) > 1 ? `, ${mark} times` : ""));
  }
  const words = `${squareTitle(board, square)}: ${facts.join(", ")}.`;
  const list = (squares: readonly number[]) => squareList(board, squares, 8) || "nothing";
  return attacks ? `${words} Attacks ${list(attacks.targets)}. Attacked by ${list(attacks.attackers)}.` : words;
}
