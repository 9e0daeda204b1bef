// The controls for a board's size and rules.
import { checked } from "../jobs/library.js";
import { buttonsOf, croppedCount, type Goal, longestSide, type Rules, resized, uncropped } from "../state/board.js";
import { examples } from "../state/examples.js";
import { keyOf, levelOf } from "../state/level.js";
import { readDefinitions, writeDefinitions } from "../state/link.js";
import { type Desk, latestFirst, puzzleOn, type Store, sheetIn, workOf } from "../state/store.js";
import { element, input, part, select, wholeNumber } from "./dom.js";
import { Field } from "./field.js";
import { counted } from "./words.js";

function titleOf({ now, stamp }: Desk): string {
  const { board, source } = sheetIn(now);
  const size = now.sheets.length > 1 ? `${now.sheets.length} boards` : `${board.rows} × ${board.columns}`;
  const time = new Date(stamp).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  // What an earlier release stored has no time.
  return [source?.name || board.name, size, stamp > 1e6 && time].filter(Boolean).join(", ");
}

export class Settings {
  readonly #store: Store;
  readonly #rows: Field;
  readonly #columns: Field;
  readonly #ownPattern: Field;
  readonly #radius: Field;
  readonly #define: Field;
  #examplesFor = "";
  #earlier = "";

  constructor(store: Store, onPictureGoal: () => void) {
    this.#store = store;
    const side = (text: string, name: string) => wholeNumber(text, name, 1, longestSide);
    this.#rows = new Field("rows", store, (text) => this.#resize(side(text, "Rows"), store.board.columns));
    this.#columns = new Field("columns", store, (text) => this.#resize(store.board.rows, side(text, "Columns")));
    this.#ownPattern = new Field("own-pattern", store, (ownPattern) => this.#changeIfValid({ ownPattern }));
    this.#define = new Field("define", store, (text) => this.#changeIfValid({ define: readDefinitions(text) }));
    this.#radius = new Field("radius", store, (text) => {
      if (text && !(Number(text) >= 1 && Number(text) <= 10))
        throw new Error("the radius must be from 1 to 10, or empty");
      store.changeRules({ radius: text ? Number(text) : undefined });
    });
    input("wrap").onchange = () => store.changeRules({ wrap: input("wrap").checked });
    input("weighted").onchange = () => store.edit({ ...store.board, isWeighted: input("weighted").checked });
    select("pattern").onchange = () => store.changeRules({ pattern: select("pattern").value });
    select("colours").onchange = () => store.changeRules({ colours: Number(select("colours").value) });
    select("goal").onchange = () => {
      const goal = select("goal").value as Goal;
      if (goal === "picture") onPictureGoal();
      store.changeRules({ goal });
    };
    select("examples").onchange = () => {
      const example = examples[store.board.puzzle][select("examples").value];
      if (example) store.open(store.state.tab, workOf(example));
    };
    select("earlier").onchange = () => store.goTo(store.state.tab, store.state.desks.get(select("earlier").value));
  }

  show(): void {
    const { board } = this.#store;
    this.#rows.show(String(board.rows));
    this.#columns.show(String(board.columns));
    this.#ownPattern.show(board.ownPattern);
    this.#radius.show(String(board.radius ?? ""));
    this.#define.show(writeDefinitions(board.define, "=", ", "));
    input("wrap").checked = board.wrap;
    input("weighted").checked = board.isWeighted;
    const buttons = element("own-buttons", HTMLOptionElement);
    buttons.hidden = buttons.disabled = !buttonsOf({ ...board, pattern: "buttons" });
    part("own-pattern-field").hidden = board.pattern !== "own";

    const offered = examples[board.puzzle];
    if (this.#examplesFor !== board.puzzle) {
      select("examples").replaceChildren(
        new Option("Choose…", ""),
        ...Object.keys(offered).map((name) => new Option(name)),
      );
    }
    this.#examplesFor = board.puzzle;
    this.#showEarlier();
    const choices = {
      pattern: board.pattern === "buttons" && buttons.hidden ? "plus" : board.pattern,
      goal: board.goal,
      colours: String(board.colours),
      examples: Object.entries(offered).find(([, example]) => keyOf(example) === keyOf(board))?.[0] ?? "",
    };
    // Setting a value, even the same, would move the choice in a list that is open.
    for (const [id, value] of Object.entries(choices)) if (select(id).value !== value) select(id).value = value;
  }

  #showEarlier(): void {
    const { state, desk: present, board } = this.#store;
    const desks = latestFirst(state).filter(
      (desk) => desk !== present && desk.stamp > 0 && puzzleOn(desk) === board.puzzle,
    );
    const listed = desks.map(({ id, stamp }) => id + stamp).join();
    if (listed === this.#earlier) return;
    this.#earlier = listed;
    select("earlier").replaceChildren(
      new Option("Choose…", ""),
      ...desks.map((desk) => new Option(titleOf(desk), desk.id)),
    );
    part("earlier-field").hidden = desks.length === 0;
  }

  #resize(rows: number, columns: number): void {
    const before = this.#store.board;
    if (rows === before.rows && columns === before.columns) return;
    const board = resized(before, rows, columns);
    this.#store.edit(board);
    const cropped = croppedCount(board);
    if (this.#store.notice || this.#store.sheet.fault) return;
    if (buttonsOf(before)) {
      this.#store.tell(
        `The level's own moves fit only ${before.rows} × ${before.columns}, so the pattern is Plus until then.`,
      );
    } else if (cropped > 0 && (rows < before.rows || columns < before.columns)) {
      this.#store.tell(
        `This size leaves out ${counted(cropped, "drawn square")}. Make the board larger to get all back.`,
      );
    }
  }

  /** A rule that the library refuses never enters the state, so every board always has a link and an answer. */
  async #changeIfValid(rules: Partial<Rules>): Promise<void> {
    const store = this.#store;
    const { desk } = store;
    // What is drawn while the library reads is checked in turn.
    for (let work: unknown; work !== desk.now; ) {
      work = desk.now;
      const sheets = desk.now.sharesRules ? desk.now.sheets : [sheetIn(desk.now)];
      const boards = sheets.flatMap(({ board }) => [...new Set([board, uncropped(board)])]);
      await checked(
        puzzleOn(desk),
        boards.map((board) => levelOf({ ...board, ...rules })),
      );
    }
    if (store.desk === desk) store.changeRules(rules);
  }
}
