// The open boards as a level pack: turning through them, their names and pars, and saving them.
import { packFile } from "../jobs/pack_file.js";
import type { ParCheck } from "../jobs/par_check.js";
import { minimumOf } from "../state/answers.js";
import type { Board } from "../state/board.js";
import type { Sheet, Store } from "../state/store.js";
import { download, element, enable, onPress, part, write, writeOrHide } from "./dom.js";
import { Field } from "./field.js";
import { counted, figureOf } from "./words.js";

const mostListed = 200;

const lacksPar = ({ board, fault }: Sheet) => board.par === undefined && !fault;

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
      const par = text === "" ? undefined : text === "none" ? null : Number(text);
      if (typeof par === "number" && !(par >= 0 && par < Infinity))
        throw new Error("a par must be 'none' or a number from 0 up");
      store.edit({ ...store.board, par });
    });
    onPress("previous-board", () => store.turnTo(store.work.index - 1));
    onPress("next-board", () => store.turnTo(store.work.index + 1));
    onPress("add-level", () => store.insert({ ...store.board, name: "", par: undefined }));
    // The second half of a double click would be for the next level.
    onPress("remove-level", (event) => event.detail < 2 && store.remove());
    onPress("add-pars", () => this.#addPars());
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
    const { board, sheet, work } = this.#store;
    const { sheets, index } = work;
    const claims = sheets.flatMap(({ board: level, fault }, at) => {
      if (!fault && level.par === undefined) return [];
      return [{ at, board: level, verdict: fault ? "faulty" : this.#check.verdictOn(level) }];
    });
    const count = (verdict: string) => claims.filter((claim) => claim.verdict === verdict).length;
    part("pager").hidden = sheets.length < 2 && !board.name && claims.length === 0 && !work.isPartial;
    write(
      "page-number",
      `Board ${index + 1} of ${sheets.length}${sheet.fault ? ": faulty" : board.name && `: ${board.name}`}`,
    );
    enable("previous-board", index > 0);
    enable("next-board", index + 1 < sheets.length);
    enable("add-level", !sheet.fault);
    enable("add-pars", sheets.some(lacksPar));
    enable("remove-level", sheets.length > 1);
    this.#name.show(board.name);
    this.#par.show(board.par === null ? "none" : String(board.par ?? ""));

    const findings = [
      count("faulty") > 0 && counted(count("faulty"), "faulty level"),
      work.isPartial && "file read only in part",
      count("wrong") > 0 && counted(count("wrong"), "wrong par"),
      count("undecided") > 0 && `${count("undecided")} undecided`,
      count("unchecked") > 0 && `${count("unchecked")} to check`,
    ];
    const allRight = claims.length === 0 ? "" : "All pars are right";
    writeOrHide("pars", findings.filter(Boolean).join(", ") || allRight);
    part("pars").classList.toggle("wrong", count("wrong") + count("faulty") > 0 || !!work.isPartial);
    const doubtful = claims.filter(({ verdict }) => verdict !== "right" && verdict !== "unchecked");
    enable(
      "correct-pars",
      doubtful.some((claim) => this.#isCorrectable(claim.board)),
    );
    const listed = doubtful
      .slice(0, mostListed)
      .map(({ at, board: level }): [number, string] => [at, this.#finding(at, level)]);
    const next = doubtful[mostListed];
    this.#list(
      next
        ? [...listed, [next.at, `… and ${doubtful.length - mostListed} more, from level ${next.at + 1} on`]]
        : listed,
    );
  }

  #minimum(board: Board): number | null | undefined {
    return minimumOf(this.#check.answerFor(board));
  }

  #isCorrectable(board: Board): boolean {
    return board.par !== undefined && this.#minimum(board) !== undefined && this.#check.verdictOn(board) === "wrong";
  }

  #finding(index: number, board: Board): string {
    const { fault } = this.#store.work.sheets[index] ?? {};
    if (fault) return `${index + 1}. ${fault}`;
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

  /** These sheets' boards, each with its minimum as its par if that can be proven. */
  async #withPars(sheets: readonly Sheet[]): Promise<Map<Board, Board>> {
    const given = new Map<Board, Board>();
    const slow = setTimeout(() => this.#store.tell(`Finding the pars of ${counted(sheets.length, "level")}…`), 500);
    for (const { board } of sheets) {
      const par = await this.#check.minimumFor(board);
      if (par !== undefined) given.set(board, { ...board, par });
    }
    clearTimeout(slow);
    return given;
  }

  #tellOfUnproven(count: number): void {
    this.#store.tell(count > 0 ? `${counted(count, "level")} got no par, since no minimum was proven in time.` : "");
  }

  async #addPars(): Promise<void> {
    const sheets = this.#store.work.sheets.filter(lacksPar);
    const given = await this.#withPars(sheets);
    this.#store.editAll((board) => given.get(board) ?? board);
    this.#tellOfUnproven(sheets.length - given.size);
  }

  /** Each opened file is saved as itself. Levels that no file has yet are given their pars. */
  async #save(): Promise<void> {
    const { work, board } = this.#store;
    const fresh = work.sheets.filter((sheet) => sheet.origin === undefined && lacksPar(sheet));
    const given = await this.#withPars(fresh);
    this.#tellOfUnproven(fresh.length - given.size);
    const sheets = work.sheets.map((sheet) => ({ ...sheet, board: given.get(sheet.board) ?? sheet.board }));
    for (const source of new Set(sheets.map((sheet) => sheet.source))) {
      const own = sheets.filter((sheet) => sheet.source === source);
      const { name, text, losses } = await packFile(own, board.puzzle, source);
      if (losses.length > 0 && !confirm(`${losses.join(" ")} Save all the same?`)) continue;
      download(name, new Blob([text], { type: "application/json" }));
    }
  }
}
