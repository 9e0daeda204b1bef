// The Play tab: the position, the score against par, and hints, each a move of a proven solution.
import type { BoardListener, BoardView } from "../board/board_view.js";
import type { Game } from "../jobs/game.js";
import type { Search } from "../jobs/search.js";
import { type Board, hasButtonsApart, weightOf, withSymbol } from "../state/board.js";
import type { Sheet, Store } from "../state/store.js";
import { enable, input, onPress, part, showOnly, wholeNumber, write } from "./dom.js";
import { describe } from "./editor.js";
import { colourName, counted, figureOf, messageOf, moveTitle, sentence, whyStopped } from "./words.js";

function goalWords(board: Board): string {
  if (board.goal === "either") return "Make every tile the same colour.";
  if (board.goal === "picture") {
    const free = board.picture.includes("?") ? " Those with a question mark may end in any colour." : "";
    return `Give each tile the colour of the square in its corner, and make the others white.${free}`;
  }
  return `Make every tile ${board.goal}${board.colours > 2 ? `, ${colourName(board, board.goal === "white" ? 0 : board.colours - 1)}` : ""}.`;
}

// Sums of fractions drift in their last digits.
const rounded = (sum: number) => Number(sum.toPrecision(13));
const scoreOf = ({ board, moves }: Sheet) => rounded(moves.reduce((sum, move) => sum + weightOf(board, move), 0));
const scoreWords = (board: Board, score: number) => (board.isWeighted ? `a cost of ${score}` : counted(score, "tap"));

export class GamePanel implements BoardListener {
  readonly #store: Store;
  readonly #view: BoardView;
  readonly #game: Game;
  readonly #par: Search;
  #revealed: number | undefined;

  constructor(store: Store, view: BoardView, game: Game, par: Search, redraw: () => void) {
    this.#store = store;
    this.#view = view;
    this.#game = game;
    this.#par = par;
    onPress("hint", () => game.askForHint());
    onPress("restart", () => store.restart());
    onPress("next-level", () => store.turnTo(store.work.index + 1));
    onPress("game-stop", () => {
      game.stopMaking();
      game.hint.stop();
      par.stop();
      redraw();
    });
    part("level-form").onsubmit = (event) => {
      event.preventDefault();
      try {
        void game.makeLevel(wholeNumber(input("wanted-par").value, "The par", 1, 1e9));
        // On a phone, the form is far below the game.
        part("game").scrollIntoView({ block: "nearest" });
      } catch (error) {
        store.tell(sentence(messageOf(error)), true);
      }
    };
  }

  show(): void {
    const { isPlaying, sheet, board, work } = this.#store;
    if (!isPlaying) return;
    const { position, hint, isMaking } = this.#game;
    const move = hint.answer?.status === "optimal" ? hint.answer.marks.search(/[^.]/) : undefined;
    const marks =
      move === undefined || move < 0 ? undefined : { kind: "tap" as const, cells: withSymbol("", move, "X") };
    const scene = { board: position?.board ?? board, marks };
    this.#view.show(scene, this);
    if (move !== undefined && move !== this.#revealed && !hasButtonsApart(board)) this.#view.reveal(move);
    this.#revealed = move;
    const square = this.#view.pointed;
    const advice = hasButtonsApart(board) ? "Press the buttons under the board." : "Choose a tile to tap it.";
    write("caption", square === undefined ? advice : describe(scene, square));

    const par = this.#par.answer;
    const hasWon = position?.sheet === sheet && position.won && sheet.moves.length > 0;
    write("score-name", board.isWeighted ? "Cost" : "Moves");
    write("moves-made", String(scoreOf(sheet)));
    write("par", !par ? "…" : par.status === "unsolvable" ? "–" : figureOf(par));
    write("game-status", this.#status(move));
    part("game").classList.toggle("won", hasWon && !isMaking && !this.#game.trouble);
    enable("hint", this.#offersHint());
    enable("restart", sheet.moves.length > 0);
    const isWaiting = isMaking || hint.isRunning || this.#par.isRunning;
    showOnly("game-actions", isWaiting ? ["game-stop"] : hasWon && work.sheets[work.index + 1] ? ["next-level"] : []);
  }

  press(square: number): void {
    if (this.#store.link === "broken") this.#store.goTo("play");
    else if (!hasButtonsApart(this.#store.board)) this.#game.play(square);
  }

  pressButton(move: number): void {
    this.#game.play(move);
  }

  key(key: string): boolean {
    if (key === "h" && this.#offersHint()) this.#game.askForHint();
    if (key === "u" && this.#store.sheet.moves.length > 0) this.#store.undo();
    return key === "h" || key === "u";
  }

  point(): void {
    this.show();
  }

  #offersHint(): boolean {
    const { answer, isRunning } = this.#par;
    return answer !== undefined && answer.status !== "unsolvable" && !isRunning && !this.#game.position?.won;
  }

  #status(hinted: number | undefined): string {
    const { board, obstacle } = this.#store;
    const { position, hint, isMaking, trouble } = this.#game;
    const par = this.#par.answer;
    const failure = hint.failure ?? this.#par.failure;
    if (isMaking) return "Making a level…";
    if (trouble || failure) return trouble || sentence(failure ?? "");
    if (obstacle) return obstacle;
    if (hint.answer && hint.isRunning) return `Looking for a best solution: ${figureOf(hint.answer)} to go.`;
    if (hint.answer?.status === "stopped") return `${whyStopped(hint.answer)} There is no hint without one.`;
    if (hint.answer && hinted !== undefined) {
      return `Tap ${moveTitle(board, hinted).toLowerCase()}. The goal is ${scoreWords(board, hint.answer.upper)} away.`;
    }
    if (par?.status === "unsolvable")
      return "At this size and under these rules, the board cannot be solved. Undo, or make a new level.";
    if (!position?.won) return goalWords(board);
    if (position.sheet.moves.length === 0) return "This board is at its goal. Make a new level.";
    const score = scoreOf(position.sheet);
    const solved = `Solved ${board.isWeighted ? "at" : "in"} ${scoreWords(board, score)}`;
    if (par?.status !== "optimal") return `${solved}. Par is not proven.`;
    return score <= par.upper
      ? `${solved}: exactly par.`
      : `${solved}, ${Number((score - par.upper).toFixed(9))} over par.`;
  }
}
