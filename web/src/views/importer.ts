// Boards that are pasted, dropped, typed or opened from files. The library reads the bytes, as it does for the command.
import { mostBoards, type Reading, readEntries } from "../jobs/library.js";
import { type Board, blankBoard, type Puzzle } from "../state/board.js";
import { boardOf, levelOf } from "../state/level.js";
import { linkIn, readLink } from "../state/link.js";
import { type Sheet, type Source, type Store, sheetIn, sheetOf, workOf } from "../state/store.js";
import { element, input, isTextField, onPress, part, select } from "./dom.js";
import { excerpt, inPageWords, located, messageOf } from "./words.js";

const mostFaultsTold = 10;
const mostBytes = 16 << 20;
// A text box with much more than this in it makes the page slow.
const mostCharactersShown = 200_000;

interface Input {
  readonly name: string;
  readonly content: Blob;
}

/** What an input held. Levels state their rules; plain boards have got those of the page. */
interface Contents {
  readonly puzzle: Puzzle;
  readonly sheets: Sheet[];
  readonly notes: string[];
  /** Those of faulty levels, and then one that ended the reading. */
  readonly faults: Fault[];
  readonly isPartial?: boolean;
}

type Fault = NonNullable<Reading["fault"]>;

const hasBoard = ({ sheets }: Contents) => sheets.some(({ fault }) => !fault);

/** The library takes UTF-8, or UTF-16 with its mark. */
function decoded(bytes: Uint8Array): Pick<Source, "text" | "isRecoded"> {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding, { ignoreBOM: encoding === "utf-8" }).decode(bytes);
  return { text, isRecoded: encoding !== "utf-8" || new TextEncoder().encode(text).length !== bytes.length };
}

/** The fields that stand for the command's options. */
function readingOptions(puzzle: Puzzle) {
  const [size, keys] = [input("size").value.trim(), input("keys-of-pack").value.trim()];
  const sides = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(size)?.slice(1).map(Number);
  if (size && !sides) throw new Error(`found the size ${excerpt(size)}, expected one such as 5x5`);
  const names = keys ? Object.fromEntries(keys.split(/\s*,\s*/).map((pair) => `${pair}=`.split(/\s*=\s*/))) : undefined;
  const value = (id: string) => input(id).value || undefined;
  const common = { size: sides, keys: names, ignore: input("ignore").value.match(/[^\s,]+/g) ?? undefined };
  if (puzzle === "taps")
    return { ...common, lit: value("lit"), holes: value("holes"), first: Number(select("first").value) || undefined };
  const piece = select("piece").value || undefined;
  return { ...common, piece, occupied: value("occupied"), points: input("points").checked || undefined };
}

function underRulesOf(present: Board, board: Board): Board {
  const { wrap, ownPattern, picture } = present;
  const pattern = board.buttons || present.pattern === "buttons" ? board.pattern : present.pattern;
  const keepsGoal = present.goal !== "picture" || (present.rows === board.rows && present.columns === board.columns);
  return { ...board, wrap, pattern, ownPattern, ...(keepsGoal && { goal: present.goal, picture }) };
}

export class Importer {
  readonly #text = element("text", HTMLTextAreaElement);
  readonly #store: Store;
  #readings = 0;
  /** The text in the box when it was last read. */
  #lastRead = "";

  constructor(store: Store) {
    this.#store = store;
    const readBox = () => this.#openText("text", this.#text.value);
    part("text-form").onsubmit = (event) => {
      event.preventDefault();
      readBox();
    };
    this.#text.onpaste = () => {
      // A text that has been read is done with, so the next takes its place, unless a part is chosen to be replaced.
      const { value, selectionStart, selectionEnd } = this.#text;
      if (value === this.#lastRead && selectionEnd - selectionStart <= 1) this.#text.select();
      // The box has its new text only after the event.
      setTimeout(readBox);
    };
    document.addEventListener("paste", (event) => {
      if (!isTextField(event.target)) this.#take("paste", event.clipboardData);
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#take("drop", event.dataTransfer);
    });
    const picker = input("file");
    onPress("open-file", () => picker.click());
    picker.onchange = () => {
      this.#openFiles(picker.files);
      picker.value = "";
    };
  }

  #take(name: string, transfer: DataTransfer | null): void {
    // A spreadsheet puts a picture of the cells beside their text.
    const text = transfer?.getData("text/plain");
    if (text && (name === "paste" || !transfer?.files[0])) {
      this.#text.value = text.length <= mostCharactersShown ? text : "";
      this.#openText(name, text);
    } else {
      this.#openFiles(transfer?.files);
    }
  }

  #openFiles(files: FileList | null | undefined): void {
    if (files?.[0]) void this.#open(Array.from(files, (file) => ({ name: file.name, content: file })));
  }

  #openText(name: string, text: string): void {
    this.#lastRead = this.#text.value;
    const link = linkIn(text);
    const isInBox = text.replace(/\r\n?/g, "\n") === this.#text.value;
    if (!link) return void this.#open([{ name, content: new Blob([text]) }], isInBox);
    const reading = ++this.#readings;
    readLink(link).then(
      ({ tab, board }) => reading === this.#readings && this.#store.open(tab, workOf(board)),
      (error) => this.#store.tell(messageOf(error), true),
    );
  }

  /** Several files become one list. Nothing changes unless some board was read. */
  async #open(inputs: readonly Input[], isInBox = false): Promise<void> {
    const store = this.#store;
    const reading = ++this.#readings;
    const found: Contents[] = [];
    const faults: string[] = [];
    for (const each of inputs) {
      const contents = await this.#read(each, found.find(hasBoard)?.puzzle);
      const held = found.reduce((sum, { sheets }) => sum + sheets.length, contents.sheets.length);
      if (held <= mostBoards) found.push(contents);
      else faults.push(`${each.name} was not opened: the page holds only ${mostBoards} boards.`);
      faults.push(...contents.faults.slice(0, mostFaultsTold).map(({ message }) => located(each.name, message)));
    }
    if (reading !== this.#readings) return;

    const opened = found.filter(hasBoard);
    const puzzle = opened[0]?.puzzle;
    if (puzzle) {
      const sheets = opened.flatMap((contents) => contents.sheets);
      const isPartial = opened.some((contents) => contents.isPartial);
      const work = { sheets, index: 0, sharesRules: !sheets.some(({ source }) => source), isPartial };
      store.open(puzzle === store.board.puzzle ? store.state.tab : puzzle, work);
      part("board").scrollIntoView({ block: "nearest" });
    }
    if (!puzzle && !faults[0]) faults.push(`${inputs[0]?.name}: found no board`);
    store.tell([...faults, ...found.flatMap(({ notes }) => notes.map(inPageWords))].join("\n"), faults.length > 0);
    if (faults[0]) element("text-panel", HTMLDetailsElement).open = true;
    const fault = found[0]?.faults[0];
    if (isInBox && fault?.line && fault.column) this.#pointAt(fault.line, fault.column);
  }

  /** Reads for the open tab, or else for the other puzzle if the text is plainly that one's. */
  async #read(given: Input, only: Puzzle | undefined): Promise<Contents> {
    const puzzle = only ?? this.#store.board.puzzle;
    const own = await this.#readAs(puzzle, given);
    const message = own.faults[0]?.message ?? "";
    // A mask of 0 and 1 that lacks its piece would also pass for tiles.
    if (only || hasBoard(own) || /found '?1.*--piece/.test(message)) return own;
    const otherPuzzle = puzzle === "taps" ? "removals" : "taps";
    const other = await this.#readAs(otherPuzzle, given);
    const place = ({ faults: [fault] }: Contents) => (fault?.line ?? 0) * 1e6 + (fault?.column ?? 0);
    const isOthers = message.includes(`fewest ${otherPuzzle}`) && place(other) > place(own);
    return hasBoard(other) || isOthers ? other : own;
  }

  async #readAs(puzzle: Puzzle, { name, content }: Input): Promise<Contents> {
    try {
      if (content.size > mostBytes) throw new Error("found more than 16 MB, which only the command can read");
      const bytes = new Uint8Array(await content.arrayBuffer());
      const present = sheetIn(this.#store.state.open[puzzle].now).board;
      const options = readingOptions(puzzle);
      let reading = await readEntries(puzzle, bytes, options);
      // Only the library can say whether these are levels. If not, some of the page's rules bear on how they are read.
      const areLevels = reading.entries.some(({ place }) => place);
      const { colours, radius, define } = levelOf(present);
      if (!areLevels && (colours || radius || define)) {
        reading = await readEntries(puzzle, bytes, { ...options, colours, radius, define });
      }
      const { entries, notes, fault: end } = reading;
      const fileName = content instanceof File ? name : "";
      const source = areLevels ? { name: fileName, ...decoded(bytes), options, count: entries.length } : undefined;
      const sheets = entries.map(({ level, fault }, origin): Sheet => {
        const board = level ? boardOf(puzzle, level) : { ...blankBoard(puzzle), cells: "#" };
        if (!source) return sheetOf(underRulesOf(present, board));
        return { ...sheetOf(board), source, origin, fault: fault && located(name, fault.message) };
      });
      const faults = [...entries.map(({ fault }) => fault), end].filter((fault) => fault !== undefined);
      return { puzzle, sheets, notes, faults, isPartial: end !== undefined };
    } catch (error) {
      return { puzzle, sheets: [], notes: [], faults: [error as Fault] };
    }
  }

  #pointAt(line: number, column: number): void {
    const lines = this.#text.value.split("\n");
    const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
    this.#text.focus();
    this.#text.setSelectionRange(before.length, before.length + 1);
    this.#text.scrollTop = (this.#text.scrollHeight * (line - 2)) / lines.length;
  }
}
