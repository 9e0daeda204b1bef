// Boards that are pasted, dropped, typed or opened from files. The library reads the bytes, as it does for the command.
import { mostBoards, type Reading, readLevels } from "../jobs/library.js";
import type { Board, Puzzle } from "../state/board.js";
import { boardOf, levelOf } from "../state/level.js";
import { linkIn, readLink } from "../state/link.js";
import { type Store, sheetIn, workOf } from "../state/store.js";
import { element, input, isTextField, onPress, part, select } from "./dom.js";
import { excerpt, located, messageOf } from "./words.js";

const mostBytes = 16 << 20;
// A text box with much more than this in it makes the page slow.
const mostCharactersShown = 200_000;

interface Source {
  readonly name: string;
  readonly content: Blob;
}

/** What a source held. Levels state their rules; plain boards have got those of the page. */
interface Contents extends Omit<Reading, "levels"> {
  readonly puzzle: Puzzle;
  readonly boards: Board[];
  readonly areLevels: boolean;
}

/** The fields that stand for the command's options. */
function readingOptions(puzzle: Puzzle): object {
  const [size, keys] = [input("size").value.trim(), input("keys-of-pack").value.trim()];
  const sides = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(size)?.slice(1).map(Number);
  if (size && !sides) throw new Error(`found the size ${excerpt(size)}, expected one such as 5x5`);
  const names = keys
    ? Object.fromEntries(
        keys.split(",").map((pair) =>
          pair
            .split("=")
            .map((key) => key.trim())
            .concat(""),
        ),
      )
    : undefined;
  if (puzzle === "taps") return { size: sides, keys: names, lit: input("lit").value, holes: input("holes").value };
  return { size: sides, keys: names, piece: select("piece").value || undefined, points: input("points").checked };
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

  constructor(store: Store) {
    this.#store = store;
    const readBox = () => this.#openText("text", this.#text.value);
    part("text-form").onsubmit = (event) => {
      event.preventDefault();
      readBox();
    };
    // The box has its new text only after the event.
    this.#text.onpaste = () => void setTimeout(readBox);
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
    const link = linkIn(text);
    if (!link)
      return void this.#open(
        [{ name, content: new Blob([text]) }],
        text === this.#text.value || text.replace(/\r\n?/g, "\n") === this.#text.value,
      );
    const reading = ++this.#readings;
    readLink(link).then(
      ({ tab, work }) => reading === this.#readings && this.#store.goTo(tab, work),
      (error) => this.#store.tell(messageOf(error), true),
    );
  }

  /** Several files become one list. Nothing changes unless some board was read. */
  async #open(sources: readonly Source[], isInBox = false): Promise<void> {
    const store = this.#store;
    const reading = ++this.#readings;
    const found: Contents[] = [];
    for (const { content } of sources)
      found.push(await this.#read(content, found.find(({ boards }) => boards[0])?.puzzle));
    if (reading !== this.#readings) return;

    const boards = found.flatMap((contents) => contents.boards);
    const puzzle = boards[0]?.puzzle;
    if (puzzle) {
      const work = workOf(boards.slice(0, mostBoards), !found.some(({ areLevels }) => areLevels));
      store.goTo(puzzle === store.board.puzzle ? store.state.tab : puzzle, work);
      part("board").scrollIntoView({ block: "nearest" });
    }
    const faults = found.flatMap(({ fault }, at) => (fault ? [located(sources[at]?.name ?? "", fault.message)] : []));
    if (boards.length > mostBoards) faults.push(`The page holds only the first ${mostBoards} of these boards.`);
    if (!puzzle && !faults[0]) faults.push(`${sources[0]?.name}: found no board`);
    store.tell([...faults, ...found.flatMap(({ notes }) => notes)].join("\n"), faults.length > 0);
    if (faults[0]) element("text-panel", HTMLDetailsElement).open = true;
    const fault = found[0]?.fault;
    if (isInBox && fault?.line && fault.column) this.#pointAt(fault.line, fault.column);
  }

  /** Reads for the open tab, or else for the other puzzle if the text is plainly that one's. */
  async #read(content: Blob, only: Puzzle | undefined): Promise<Contents> {
    const puzzle = only ?? this.#store.board.puzzle;
    const own = await this.#readAs(puzzle, content);
    // A mask of 0 and 1 that lacks its piece would also pass for tiles.
    if (only || own.boards[0] || /found '?1.*--piece/.test(own.fault?.message ?? "")) return own;
    const otherPuzzle = puzzle === "taps" ? "removals" : "taps";
    const other = await this.#readAs(otherPuzzle, content);
    const place = ({ fault }: Contents) => (fault?.line ?? 0) * 1e6 + (fault?.column ?? 0);
    const isOthers = own.fault?.message.includes(`fewest ${otherPuzzle}`) && place(other) > place(own);
    return other.boards[0] || isOthers ? other : own;
  }

  async #readAs(puzzle: Puzzle, content: Blob): Promise<Contents> {
    try {
      if (content.size > mostBytes) throw new Error("found more than 16 MB, which only the command can read");
      const bytes = new Uint8Array(await content.arrayBuffer());
      const areLevels = /\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 1 << 16)).replaceAll("\0", ""));
      const present = sheetIn(this.#store.state.desks[puzzle].now).board;
      const { colours, radius, define } = levelOf(present);
      const options = { ...readingOptions(puzzle), ...(!areLevels && { colours, radius, define }) };
      const { levels, ...rest } = await readLevels(puzzle, bytes, options);
      const boards = levels.map((level) => boardOf(puzzle, level));
      return {
        ...rest,
        puzzle,
        areLevels,
        boards: areLevels ? boards : boards.map((board) => underRulesOf(present, board)),
      };
    } catch (error) {
      return { puzzle, areLevels: false, boards: [], notes: [], fault: error as Contents["fault"] };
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
