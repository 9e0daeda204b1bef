// The page's one state. The views draw it and ask for changes; undo, the browser's history and storage record it.
import { Answers } from "./answers.js";
import type { Board, Puzzle, Rules } from "./board.js";
import { firstBoards } from "./examples.js";
import { keyOf } from "./level.js";

export const tabs = ["taps", "removals", "play"] as const;
export type Tab = (typeof tabs)[number];

/** A board with the game on it. */
export interface Sheet {
  readonly board: Board;
  readonly moves: readonly number[];
  /** The next to redo comes last. */
  readonly takenBack: readonly number[];
}

/** What is open for one puzzle: a board, or those of a file. This is the unit of undo. */
export interface Work {
  readonly sheets: readonly Sheet[];
  readonly index: number;
  /** Plain boards have no rules of their own, so a change of rules is for all of them. */
  readonly sharesRules: boolean;
}

/** In both lists, the step nearest to `now` comes last. */
export interface Desk {
  now: Work;
  past: Work[];
  future: Work[];
}

/** An entry of the browser's history, as it was left. */
export interface Visit {
  readonly tab: Tab;
  readonly work: Work;
}

export interface State {
  tab: Tab;
  readonly desks: Record<Puzzle, Desk>;
  readonly visits: Map<string, Visit>;
  readonly answers: Answers;
}

export interface Notice {
  readonly text: string;
  readonly isFault: boolean;
}

const mostSteps = 200;
const mostVisits = 50;

const sheetOf = (board: Board): Sheet => ({ board, moves: [], takenBack: [] });
export const workOf = (boards: readonly Board[], sharesRules = true): Work => ({
  sheets: boards.map(sheetOf),
  index: 0,
  sharesRules,
});
export const sheetIn = ({ sheets, index }: Work) => sheets[index] as Sheet;
const puzzleOf = (tab: Tab): Puzzle => (tab === "removals" ? "removals" : "taps");
const newVisit = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function firstState(): State {
  const desk = (puzzle: Puzzle) => ({ now: workOf([firstBoards[puzzle]]), past: [], future: [] });
  const desks = { taps: desk("taps"), removals: desk("removals") };
  return { tab: "taps", desks, visits: new Map(), answers: new Answers() };
}

/** A game lasts as long as its puzzle stays the same. */
function withBoard(sheet: Sheet, board: Board): Sheet {
  const hasGame = sheet.moves.length + sheet.takenBack.length > 0;
  return hasGame && keyOf(board) === keyOf(sheet.board) ? { ...sheet, board } : sheetOf(board);
}

export class Store {
  /** Names the present entry of the browser's history. */
  visit = newVisit();
  /** Unless it is `open`, the address names another board than the one shown, which must then get no answer. */
  link: "open" | "loading" | "broken" = "loading";
  notice: Notice | undefined;
  onChange = () => {};

  constructor(readonly state: State) {}

  get desk(): Desk {
    return this.state.desks[puzzleOf(this.state.tab)];
  }
  get work(): Work {
    return this.desk.now;
  }
  get sheet(): Sheet {
    return sheetIn(this.work);
  }
  get board(): Board {
    return this.sheet.board;
  }
  get isPlaying(): boolean {
    return this.state.tab === "play";
  }
  get canUndo(): boolean {
    return this.desk.past.length > 0 || (this.isPlaying && this.sheet.moves.length > 0);
  }
  get canRedo(): boolean {
    return this.desk.future.length > 0 || (this.isPlaying && this.sheet.takenBack.length > 0);
  }

  tell(text: string, isFault = false): void {
    this.notice = text ? { text, isFault } : undefined;
    this.onChange();
  }

  /** `continues` is set for the later squares of a stroke, which is undone as one. */
  edit(board: Board, continues = false): void {
    this.#change(this.#withSheet(withBoard(this.sheet, board)), !continues);
  }

  /** Changes each board for which `change` gives another. */
  editAll(change: (board: Board) => Board): void {
    const sheets = this.work.sheets.map((sheet) => {
      const board = change(sheet.board);
      return board === sheet.board ? sheet : withBoard(sheet, board);
    });
    this.#change({ ...this.work, sheets }, true);
  }

  changeRules(rules: Partial<Rules>): void {
    if (this.work.sharesRules) this.editAll((board) => ({ ...board, ...rules }));
    else this.edit({ ...this.board, ...rules });
  }

  /** Puts a level after the present one, and turns to it. */
  insert(board: Board): void {
    const index = this.work.index + 1;
    const sheets = [...this.work.sheets.slice(0, index), sheetOf(board), ...this.work.sheets.slice(index)];
    this.#change({ sheets, index, sharesRules: false }, true);
  }

  remove(): void {
    const sheets = this.work.sheets.filter((_, index) => index !== this.work.index);
    if (sheets[0]) this.#change({ ...this.work, sheets, index: Math.min(this.work.index, sheets.length - 1) }, true);
  }

  turnTo(index: number): void {
    if (this.work.sheets[index]) this.#change({ ...this.work, index }, false);
  }

  play(move: number): void {
    this.#change(this.#withSheet({ ...this.sheet, moves: [...this.sheet.moves, move], takenBack: [] }), false);
  }

  /** Takes back moves or makes them again, until so many stand. */
  windTo(count: number): void {
    const all = [...this.sheet.moves, ...[...this.sheet.takenBack].reverse()];
    const sheet = { ...this.sheet, moves: all.slice(0, count), takenBack: all.slice(count).reverse() };
    this.#change(this.#withSheet(sheet), false);
  }

  undo(): void {
    if (this.isPlaying && this.sheet.moves.length > 0) this.windTo(this.sheet.moves.length - 1);
    else this.#step(this.desk.past, this.desk.future);
  }

  redo(): void {
    if (this.isPlaying && this.sheet.takenBack.length > 0) this.windTo(this.sheet.moves.length + 1);
    else this.#step(this.desk.future, this.desk.past);
  }

  /** Shows a tab, with other work if that is given. By default this is a new entry of the browser's history. */
  goTo(tab: Tab, work?: Work, visit = newVisit()): void {
    this.state.tab = tab;
    this.visit = visit;
    // The example that the page opens on is nobody's work.
    const isUntouched =
      this.board === firstBoards[puzzleOf(tab)] &&
      !this.canRedo &&
      this.desk.past.length + this.sheet.moves.length === 0;
    this.#change(work ?? this.work, work !== undefined && !(isUntouched && this.link === "loading"));
  }

  /** The same for the browser's history and links, which leave a board alone if it is the one that they name. */
  arrive({ tab, work }: Visit, visit: string): void {
    const present = sheetIn(this.state.desks[puzzleOf(tab)].now).board;
    this.goTo(tab, keyOf(present) === keyOf(sheetIn(work).board) ? undefined : work, visit);
  }

  /** The browser has gone to an address that must be read first. */
  awaitLink(): void {
    this.visit = newVisit();
    this.link = "loading";
    this.tell("");
  }

  refuseLink(fault: string): void {
    this.link = "broken";
    this.tell(fault, true);
  }

  #withSheet(changed: Sheet): Work {
    return {
      ...this.work,
      sheets: this.work.sheets.map((sheet, index) => (index === this.work.index ? changed : sheet)),
    };
  }

  #step(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.#change(work, false);
  }

  #change(work: Work, isStep: boolean): void {
    const { desk, state } = this;
    if (isStep) {
      desk.past = [...desk.past.slice(1 - mostSteps), desk.now];
      desk.future = [];
    }
    desk.now = work;
    state.visits.delete(this.visit);
    state.visits.set(this.visit, { tab: state.tab, work });
    for (const oldest of [...state.visits.keys()].slice(0, -mostVisits)) state.visits.delete(oldest);
    this.link = "open";
    this.tell("");
  }
}
