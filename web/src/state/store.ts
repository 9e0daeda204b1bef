// The page's one state. The views draw it and ask for changes, and storage records it.
//
// Each thing that was opened lies on a desk of its own, with its own undo. The browser's history only names desks, so
// going through it cannot change what is on them.
import { Answers } from "./answers.js";
import { type Board, isSameBoard, type Puzzle, type Rules } from "./board.js";
import { firstBoards } from "./examples.js";
import { keyOf } from "./level.js";

export const tabs = ["taps", "removals", "play"] as const;
export type Tab = (typeof tabs)[number];

/** A text of levels as it was opened. Saving edits it. */
export interface Source {
  readonly name: string;
  readonly text: string;
  /** What the library was told on reading it. */
  readonly options: { readonly keys?: Readonly<Record<string, string>>; readonly first?: number };
  /** How many of its levels became sheets. */
  readonly count: number;
  /** Whether its bytes were other than UTF-8. */
  readonly isRecoded: boolean;
}

/** A board with the game on it. */
export interface Sheet {
  readonly board: Board;
  readonly moves: readonly number[];
  /** The next to redo comes last. */
  readonly takenBack: readonly number[];
  readonly source?: Source;
  /** Its number among the source's levels, unless the user added it. */
  readonly origin?: number;
  /** Why the page cannot show this level. Its board is then a blank that nothing changes. */
  readonly fault?: string;
}

/** A board, or those of a file. This is the unit of undo. */
export interface Work {
  readonly sheets: readonly Sheet[];
  readonly index: number;
  /** Plain boards have no rules of their own, so a change of rules is for all of them. */
  readonly sharesRules: boolean;
  /** Whether reading ended before the file did. */
  readonly isPartial?: boolean;
}

/** In both lists, the step nearest to `now` comes last. */
export interface Desk {
  readonly id: string;
  now: Work;
  past: Work[];
  future: Work[];
  /** When the user last worked at it, in milliseconds; 0 for never. */
  stamp: number;
  /** The desks to which undo and redo lead on when there are no more steps. */
  before?: string;
  after?: string;
}

/** What an entry of the browser's history names. */
export interface Place {
  readonly tab: Tab;
  readonly desk: string;
}

export interface State {
  /** Tells the history's entries of this browser tab from those that name another's desks. */
  readonly session: string;
  tab: Tab;
  readonly desks: Map<string, Desk>;
  readonly open: Record<Puzzle, Desk>;
  readonly answers: Answers;
}

export interface Notice {
  readonly text: string;
  readonly isFault: boolean;
}

const mostSteps = 200;
const mostDesks = 50;

export const sheetOf = (board: Board): Sheet => ({ board, moves: [], takenBack: [] });
export const workOf = (board: Board): Work => ({ sheets: [sheetOf(board)], index: 0, sharesRules: true });
export const sheetIn = ({ sheets, index }: Work) => sheets[index] as Sheet;
export const puzzleOn = ({ now }: Desk) => sheetIn(now).board.puzzle;
export const newName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const puzzleOf = (tab: Tab): Puzzle => (tab === "removals" ? "removals" : "taps");
const deskOf = (now: Work): Desk => ({ id: newName(), now, past: [], future: [], stamp: 0 });
export const latestFirst = ({ desks }: State) => [...desks.values()].sort((left, right) => right.stamp - left.stamp);

export function firstState(): State {
  const open = { taps: deskOf(workOf(firstBoards.taps)), removals: deskOf(workOf(firstBoards.removals)) };
  const desks = new Map(Object.values(open).map((desk) => [desk.id, desk]));
  return { session: newName(), tab: "taps", desks, open, answers: new Answers() };
}

/** A game lasts as long as its puzzle stays the same. */
function withBoard(sheet: Sheet, board: Board): Sheet {
  if (sheet.fault || isSameBoard(board, sheet.board)) return sheet;
  const keepsGame = sheet.moves.length + sheet.takenBack.length > 0 && keyOf(board) === keyOf(sheet.board);
  return keepsGame ? { ...sheet, board } : { ...sheet, ...sheetOf(board) };
}

/** A step on one level must not take back the games that were played on others since. */
function withGamesOf(present: Work, work: Work): Work {
  const played = new Map(present.sheets.map((sheet) => [sheet.board, sheet]));
  return { ...work, sheets: work.sheets.map((sheet, at) => (at !== work.index && played.get(sheet.board)) || sheet) };
}

export class Store {
  /** Counts the user's moves to other places, each of which is a new entry of the browser's history. */
  visits = 0;
  /** Unless it is `open`, the address names another board than the one shown, which must then get no answer. */
  link: "open" | "loading" | "broken" = "loading";
  notice: Notice | undefined;
  onChange = () => {};

  constructor(readonly state: State) {}

  get desk(): Desk {
    return this.state.open[puzzleOf(this.state.tab)];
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
  /** Why the board shown gets no answer and no game, if it does not. */
  get obstacle(): string | undefined {
    if (this.link === "broken") return "The link could not be opened. Choose a square to go on with this board.";
    return this.sheet.fault && `${this.sheet.fault}\nThe level is saved as it stands in its file.`;
  }
  get canUndo(): boolean {
    const { past, before = "" } = this.desk;
    return past.length > 0 || this.state.desks.has(before) || (this.isPlaying && this.sheet.moves.length > 0);
  }
  get canRedo(): boolean {
    const { future, after = "" } = this.desk;
    return future.length > 0 || this.state.desks.has(after) || (this.isPlaying && this.sheet.takenBack.length > 0);
  }

  tell(text: string, isFault = false): void {
    this.notice = text ? { text, isFault } : undefined;
    this.onChange();
  }

  /** `continues` is set for the later squares of a stroke, which is undone as one. */
  edit(board: Board, continues = false): void {
    const { index } = this.work;
    this.editAll((old, at) => (at === index ? board : old), continues);
  }

  /** Changes each board for which `change` gives another. */
  editAll(change: (board: Board, index: number) => Board, continues = false): void {
    const before = this.work.sheets;
    const sheets = before.map((sheet, at) => withBoard(sheet, change(sheet.board, at)));
    const ended = sheets.filter((sheet, at) => !sheet.moves.length && before[at]?.moves.length).length;
    const games = ended === 1 ? "the game" : `${ended} games`;
    const notice = ended ? `This change ends ${games}. Undo brings all back.` : "";
    if (sheets.every((sheet, at) => sheet === before[at])) this.#settle();
    else this.#change({ ...this.work, sheets }, !continues, notice);
  }

  changeRules(rules: Partial<Rules>): void {
    if (this.work.sharesRules) this.editAll((board) => ({ ...board, ...rules }));
    else this.edit({ ...this.board, ...rules });
  }

  /** Puts a level after the present one, and turns to it. */
  insert(board: Board): void {
    const index = this.work.index + 1;
    const sheets = [...this.work.sheets];
    sheets.splice(index, 0, { ...sheetOf(board), source: this.sheet.source });
    this.#change({ ...this.work, sheets, index, sharesRules: false }, true);
  }

  remove(): void {
    const sheets = this.work.sheets.filter((_, index) => index !== this.work.index);
    if (sheets[0]) this.#change({ ...this.work, sheets, index: Math.min(this.work.index, sheets.length - 1) }, true);
  }

  turnTo(index: number): void {
    if (!this.work.sheets[index]) return;
    this.desk.now = { ...this.work, index };
    this.#settle();
  }

  play(move: number): void {
    this.#setGame([...this.sheet.moves, move], [], false);
  }

  restart(): void {
    if (this.sheet.moves.length > 0) this.#setGame([], [], true);
  }

  undo(): void {
    const { desk } = this;
    const { moves, takenBack } = this.sheet;
    const before = this.state.desks.get(desk.before ?? "");
    if (this.isPlaying && moves.length > 0) {
      this.#setGame(moves.slice(0, -1), [...takenBack, ...moves.slice(-1)], false);
    } else if (desk.past.length > 0) {
      this.#step(desk.past, desk.future);
    } else if (before) {
      before.after = desk.id;
      this.#takeUp(before);
    }
  }

  redo(): void {
    const { desk } = this;
    const { moves, takenBack } = this.sheet;
    const after = this.state.desks.get(desk.after ?? "");
    // What was undone last comes first, and that is the opening of another desk if there is one.
    if (after) {
      desk.after = undefined;
      this.#takeUp(after);
    } else if (this.isPlaying && takenBack.length > 0) {
      this.#setGame([...moves, ...takenBack.slice(-1)], takenBack.slice(0, -1), false);
    } else {
      this.#step(desk.future, desk.past);
    }
  }

  /** Shows a tab, or a desk that was opened earlier, as a new entry of the browser's history. */
  goTo(tab: Tab, desk?: Desk): void {
    ++this.visits;
    this.state.tab = tab;
    if (desk) this.#takeUp(desk);
    else this.#settle();
  }

  /** The same for new work. */
  open(tab: Tab, work: Work): void {
    this.goTo(tab, this.#newDesk(tab, work));
  }

  /** Follows the browser's history. Returns false if the desk is gone. */
  arrive({ tab, desk }: Place): boolean {
    const found = this.state.desks.get(desk);
    if (!found) return false;
    this.state.tab = tab;
    this.state.open[puzzleOn(found)] = found;
    this.#settle();
    return true;
  }

  /** Follows the browser to a link, which leaves the present board alone if that is the one that it names. */
  arriveAt(tab: Tab, board: Board): void {
    const present = this.state.open[board.puzzle];
    this.state.tab = tab;
    const shown = sheetIn(present.now);
    if (keyOf(shown.board) === keyOf(board)) {
      this.#settle();
      return;
    }
    const desk = this.#newDesk(tab, workOf(board));
    // The example that the page opens on is nobody's work.
    if (present.stamp === 0) desk.before = undefined;
    this.#takeUp(desk);
  }

  /** The browser has gone to an address that must be read first. */
  awaitLink(): void {
    this.link = "loading";
    this.tell("");
  }

  refuseLink(fault: string): void {
    this.link = "broken";
    this.tell(fault, true);
  }

  #newDesk(tab: Tab, work: Work): Desk {
    const { desks, open } = this.state;
    const spare = latestFirst(this.state).filter((desk) => desk !== open.taps && desk !== open.removals);
    const hasWork = ({ past, now }: Desk) => Number(past.length > 0 || now.sheets.some(({ moves }) => moves.length));
    // Of the older half, what was only looked at goes first.
    const older = spare.slice(mostDesks / 2).sort((left, right) => hasWork(right) - hasWork(left));
    for (const { id } of older.slice(mostDesks / 2)) desks.delete(id);
    const desk = { ...deskOf(work), before: open[puzzleOf(tab)].id };
    desks.set(desk.id, desk);
    return desk;
  }

  #takeUp(desk: Desk, notice = ""): void {
    desk.stamp = Math.max(Date.now(), (latestFirst(this.state)[0]?.stamp ?? 0) + 1);
    this.state.open[puzzleOn(desk)] = desk;
    this.#settle(notice);
  }

  #setGame(moves: readonly number[], takenBack: readonly number[], isStep: boolean): void {
    const { sheets, index } = this.work;
    const played = sheets.map((sheet, at) => (at === index ? { ...sheet, moves, takenBack } : sheet));
    this.#change({ ...this.work, sheets: played }, isStep);
  }

  #step(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.#change(withGamesOf(this.work, work), false);
  }

  #change(work: Work, isStep: boolean, notice = ""): void {
    const { desk } = this;
    if (isStep) {
      desk.past = [...desk.past.slice(1 - mostSteps), desk.now];
      desk.future = [];
    }
    desk.now = work;
    desk.after = undefined;
    this.#takeUp(desk, notice);
  }

  #settle(notice = ""): void {
    this.link = "open";
    this.tell(notice);
  }
}
