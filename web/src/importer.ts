// Boards that are pasted, dropped, typed or opened from a file. The library reads the bytes, as it does for the command.
import { hasMatrix } from "./board.js";
import { button, element, input, isTextField, part, select, write, writeOrHide } from "./dom.js";
import { quickEngine } from "./engine.js";
import type { Board, Reading } from "./library.js";
import { excerpt, located, messageOf } from "./words.js";

const mostBytes = 16 << 20;
// A text box with much more than this in it makes the page slow.
const mostCharactersShown = 200_000;

export function showFault(message: string): void {
  writeOrHide("fault", message);
  if (message) part("fault").scrollIntoView({ block: "nearest" });
}

export class Importer {
  readonly #text = element("text", HTMLTextAreaElement);
  readonly #present: () => Board;
  readonly #open: (board: Board) => void;
  #boards: readonly Board[] = [];
  #index = 0;
  #readings = 0;

  /** Boards are read under the rules of the `present` one. */
  constructor(present: () => Board, open: (board: Board) => void) {
    this.#present = present;
    this.#open = open;
    part("text-form").onsubmit = (event) => {
      event.preventDefault();
      void this.#read("text", new Blob([this.#text.value]));
    };
    // The box has its new text only after the event.
    this.#text.onpaste = () => void setTimeout(() => this.#read("text", new Blob([this.#text.value])));
    document.addEventListener("paste", (event) => {
      if (!isTextField(event.target)) this.#take("paste", event.clipboardData);
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#take("drop", event.dataTransfer);
    });
    const file = input("file");
    button("open-file").onclick = () => file.click();
    file.onchange = () => {
      const chosen = file.files?.[0];
      if (chosen) void this.#read(chosen.name, chosen);
      file.value = "";
    };
    button("previous-board").onclick = () => this.#turnTo(this.#index - 1);
    button("next-board").onclick = () => this.#turnTo(this.#index + 1);
  }

  /** Forgets the boards that were read, and any reading under way. */
  reset(): void {
    ++this.#readings;
    this.#boards = [];
    part("pager").hidden = true;
    writeOrHide("note", "");
  }

  #take(name: string, transfer: DataTransfer | null): void {
    const file = transfer?.files[0];
    // A spreadsheet puts a picture of the cells beside their text.
    const text = transfer?.getData("text/plain");
    if (text && (name === "paste" || !file)) {
      this.#text.value = text.length <= mostCharactersShown ? text : "";
      void this.#read(name, new Blob([text]));
    } else if (file) {
      void this.#read(file.name, file);
    }
  }

  async #read(name: string, source: Blob): Promise<void> {
    this.reset();
    const reading = this.#readings;
    const { boards, title, fault } = await this.#boardsIn(source).catch(
      (error): Reading => ({ boards: [], fault: messageOf(error) }),
    );
    if (reading !== this.#readings) return;
    this.#boards = boards;
    this.#turnTo(0);
    if (boards[0]) part("board").scrollIntoView({ block: "nearest" });
    if (title !== undefined) writeOrHide("note", `Skipped the title ${excerpt(title)}.`);
    showFault(fault ? located(name, fault) : boards[0] ? "" : `${name}: found no board`);
    if (fault) element("text-panel", HTMLDetailsElement).open = true;
  }

  async #boardsIn(source: Blob): Promise<Reading> {
    if (source.size > mostBytes) throw new Error("found more than 16 MB, which only the command can read");
    const present = this.#present();
    const rules = hasMatrix(present) ? { ...present, pattern: "plus" } : present;
    const symbols = { lit: input("lit").value, holes: input("holes").value, piece: select("piece").value };
    return quickEngine.call("read", rules, new Uint8Array(await source.arrayBuffer()), symbols);
  }

  #turnTo(index: number): void {
    const board = this.#boards[index];
    if (!board) return;
    this.#index = index;
    part("pager").hidden = this.#boards.length < 2;
    write("page-number", `Board ${index + 1} of ${this.#boards.length}`);
    button("previous-board").setAttribute("aria-disabled", String(index === 0));
    button("next-board").setAttribute("aria-disabled", String(index + 1 === this.#boards.length));
    this.#open(board);
  }
}
