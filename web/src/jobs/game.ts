// What a game needs from the library: the position after the state's moves, hints and new levels.
import { taps } from "../../package/browser.js";
import { InputError } from "../../package/types.js";
import { type Board, isMove } from "../state/board.js";
import { tilesOf } from "../state/level.js";
import { type Sheet, type Store, workOf } from "../state/store.js";
import { messageOf, sentence } from "../views/words.js";
import { jsonOf, positionAfter } from "./library.js";
import { Search } from "./search.js";

export interface Position {
  readonly sheet: Sheet;
  readonly board: Board;
  readonly won: boolean;
}

const secondsForALevel = 20;

export class Game {
  /** It lags the state by a trip to a worker. */
  position: Position | undefined;
  /** Searches the present position once a hint is asked for. */
  readonly hint: Search;
  /** Why there is no position or no new level. */
  trouble = "";
  readonly #store: Store;
  readonly #redraw: () => void;
  #sheet: Sheet | undefined;
  #positioning = Promise.resolve();
  #turns = Promise.resolve();
  #making: AbortController | undefined;

  constructor(store: Store, redraw: () => void) {
    this.#store = store;
    this.#redraw = redraw;
    this.hint = new Search(store.state.answers, redraw);
  }

  get isMaking(): boolean {
    return this.#making !== undefined;
  }

  follow(sheet: Sheet | undefined): void {
    if (sheet === this.#sheet) return;
    if (sheet?.board !== this.#sheet?.board) {
      this.position = undefined;
      this.stopMaking();
    }
    this.#sheet = sheet;
    this.trouble = "";
    this.hint.follow(undefined);
    if (sheet) this.#positioning = this.#findPosition(sheet);
  }

  play(move: number): void {
    this.#inTurn(({ board }) => isMove(board, move) && this.#store.play(move));
  }

  askForHint(): void {
    this.#inTurn(({ board }) => {
      this.trouble = "";
      this.hint.follow(board);
      if (this.hint.answer?.status === "stopped") this.hint.start();
      this.#redraw();
    });
  }

  async makeLevel(par: number): Promise<void> {
    this.stopMaking();
    const making = new AbortController();
    this.#making = making;
    this.trouble = "";
    this.#redraw();
    const { board } = this.#store;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const options = { level: jsonOf(board), par, seed, time_limit: secondsForALevel, signal: making.signal };
    const made = await taps.generate(options).then(
      ([level]) => level,
      (error: Error) => error,
    );
    if (making !== this.#making) return;
    this.#making = undefined;
    if (made && !(made instanceof Error)) {
      const level = { ...board, cells: tilesOf(made.grid), name: "", par: undefined, uncropped: undefined };
      if (this.#store.work.sheets.length > 1) this.#store.insert(level);
      else this.#store.open("play", workOf(level));
      return;
    }
    const advice = `No level of this size and these rules was found with a par of ${par}. Try a lower par or a larger board.`;
    this.trouble = made && !(made instanceof InputError) ? sentence(made.message) : advice;
    this.#redraw();
  }

  stopMaking(): void {
    this.#making?.abort();
    this.#making = undefined;
  }

  async #findPosition(sheet: Sheet): Promise<void> {
    const found = await positionAfter(sheet.board, sheet.moves).catch(messageOf);
    if (sheet !== this.#sheet) return;
    if (typeof found === "string") this.trouble = sentence(found);
    else this.position = { sheet, board: { ...sheet.board, cells: found.cells }, won: found.won };
    this.#redraw();
  }

  /** Whatever the player does must come after the moves before it, and not after the game's end. */
  #inTurn(step: (position: Position) => void): void {
    const board = this.#sheet?.board;
    this.#turns = this.#turns.then(async () => {
      for (let awaited: unknown; awaited !== this.#positioning; await awaited) awaited = this.#positioning;
      const { position } = this;
      if (position && position.sheet === this.#sheet && position.sheet.board === board && !position.won) step(position);
    });
  }
}
