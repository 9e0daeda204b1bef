// The open boards as a level pack: turning through them, their names and pars, and saving them.
import type { ParCheck } from "../jobs/par_check.js";
import { minimumOf } from "../state/answers.js";
import type { Board } from "../state/board.js";
import { levelOf } from "../state/level.js";
import type { Store } from "../state/store.js";
import { download, element, enable, onPress, part, wholeNumber, write, writeOrHide } from "./dom.js";
import { Field } from "./field.js";
import { counted, figureOf } from "./words.js";

const mostListed = 50;

export class PackPanel {
  readonly #store: Store;
  readonly #check: ParCheck;
  readonly #name: Field;
  readonly #par: Field;
  #listed = "";

  constructor(store: Store, check: ParCheck) {
    this.#store = store;
    this.#check = check;
    this.#name = new Field("level-name", store, (name) => store.edit({ ...store.board, name }));
    this.#par = new Field("level-par", store, (text) => {
      const par =
        text === "" ? undefined : text === "none" ? null : wholeNumber(text, "A par other than 'none'", 0, 1e12);
      store.edit({ ...store.board, par });
    });
    onPress("previous-board", () => store.turnTo(store.work.index - 1));
    onPress("next-board", () => store.turnTo(store.work.index + 1));
    onPress("add-level", () => store.insert({ ...store.board, name: "", par: undefined }));
    onPress("remove-level", () => store.remove());
    onPress("correct-pars", () =>
      store.editAll((board) => (this.#isCorrectable(board) ? { ...board, par: this.#minimum(board) } : board)),
    );
    onPress("save-pack", () => this.#save());
    onPress("pars", () => {
      element("pack-panel", HTMLDetailsElement).open = true;
      part("pack-panel").scrollIntoView({ block: "nearest" });
    });
  }

  show(): void {
    const { board, work } = this.#store;
    const { sheets, index } = work;
    const claims = sheets.flatMap((sheet, at) =>
      sheet.board.par === undefined ? [] : [{ at, board: sheet.board, verdict: this.#check.verdictOn(sheet.board) }],
    );
    const count = (verdict: string) => claims.filter((claim) => claim.verdict === verdict).length;
    part("pager").hidden = sheets.length < 2 && !board.name && claims.length === 0;
    write("page-number", `Board ${index + 1} of ${sheets.length}${board.name && `: ${board.name}`}`);
    enable("previous-board", index > 0);
    enable("next-board", index + 1 < sheets.length);
    enable("remove-level", sheets.length > 1);
    this.#name.show(board.name);
    this.#par.show(board.par === null ? "none" : String(board.par ?? ""));

    const findings = [
      count("wrong") > 0 && counted(count("wrong"), "wrong par"),
      count("undecided") > 0 && `${count("undecided")} undecided`,
      count("unchecked") > 0 && `${count("unchecked")} to check`,
    ];
    writeOrHide("pars", claims.length === 0 ? "" : findings.filter(Boolean).join(", ") || "All pars are right");
    part("pars").classList.toggle("wrong", count("wrong") > 0);
    const doubtful = claims.filter(({ verdict }) => verdict === "wrong" || verdict === "undecided");
    enable(
      "correct-pars",
      doubtful.some((claim) => this.#isCorrectable(claim.board)),
    );
    this.#list(doubtful.slice(0, mostListed).map((claim) => [claim.at, this.#finding(claim.at, claim.board)]));
  }

  #minimum(board: Board): number | null | undefined {
    return minimumOf(this.#check.answerFor(board) ?? this.#store.state.answers.of(board));
  }

  #isCorrectable(board: Board): boolean {
    return board.par !== undefined && this.#minimum(board) !== undefined && this.#minimum(board) !== board.par;
  }

  #finding(index: number, board: Board): string {
    const answer = this.#check.answerFor(board);
    const truth = !answer
      ? "no answer"
      : answer.status === "unsolvable"
        ? "no solution"
        : `minimum ${figureOf(answer)}`;
    return `${index + 1}. ${board.name && `${board.name}: `}par ${board.par ?? "none"}, ${truth}`;
  }

  #list(findings: [number, string][]): void {
    if (findings.join() === this.#listed) return;
    this.#listed = findings.join();
    const control = ([index, textContent]: [number, string]) =>
      Object.assign(document.createElement("button"), {
        textContent,
        className: "plain",
        onclick: () => this.#store.turnTo(index),
      });
    part("wrong-pars").replaceChildren(...findings.map(control));
  }

  /** A level that claims no par gets its minimum, if that is known. */
  #save(): void {
    const lines = this.#store.work.sheets.map(({ board }) => {
      const par = board.par === undefined ? this.#minimum(board) : board.par;
      return JSON.stringify({ name: board.name || undefined, ...levelOf(board), par });
    });
    download(
      `${this.#store.board.puzzle}.json`,
      new Blob([`[\n${lines.join(",\n")}\n]\n`], { type: "application/json" }),
    );
  }
}
