// One level of a file, changed in its own words: its key names, its layout and its symbols for tiles.
import { codeIn, isNamed, memberOf, membersOf, type Token, tokensIn, withMember, withoutMember } from "./json_text.js";
import type { Level } from "./level.js";
import type { Source } from "./store.js";

/** Each key that the page can change, with the value that cancels one which the level inherits from its pack. */
const blanks = {
  name: "",
  grid: null,
  colours: 2,
  buttons: null,
  pattern: "plus",
  wrap: false,
  goal: "white",
  locked: null,
  radius: null,
  define: null,
  weights: null,
  par: undefined,
};
type Key = keyof typeof blanks;
/** What a level writes for each tile or piece that it has. */
export type Symbols = readonly (readonly [string, string])[];
type Table = readonly (string | readonly unknown[])[];

export const differences = (from: Partial<Level>, to: Level) =>
  (Object.keys(blanks) as Key[]).filter((key) => JSON.stringify(from[key]) !== JSON.stringify(to[key]));

const namesOf = (key: string, { keys }: Source["options"]) => [
  keys?.[key] ?? key,
  ...(key === "colours" ? ["colors"] : []),
];
const isTable = (value: unknown): value is Table => Array.isArray(value) && typeof value[0] !== "number";
const cellsOf = (table: Table) => table.flatMap((row) => [...row].map(String));

/** The cells of a table as it is written: the items of its arrays, or the characters of its strings. */
function writtenCells(text: string, count: number): Token[] | undefined {
  const items = codeIn(text).filter((token) => !/^[[\],]$/.test(token.text));
  const characters = (pattern: RegExp) =>
    items.flatMap((item) => (item.text[0] === '"' ? tokensIn(item.text.slice(1, -1), pattern, item.start + 1) : []));
  const all = characters(/\\u....|\\.|./gu).filter((cell) => !/^(\/|\\[nr/])$/.test(cell.text));
  return [all, all.filter((cell) => !/[ ,]/.test(cell.text)), items].find((cells) => cells.length === count);
}

// White and black, for a table that shows only one of them.
const usualPairs = [
  ["0", "1"],
  ["false", "true"],
  [".", "X"],
];

/** `to` in the symbols and the layout with which `text` writes `from`. Levels that write alike lend what it lacks. */
function restyled(text: string, from: Table, to: Table, others: readonly Symbols[]): string | undefined {
  const old = cellsOf(from);
  const cells = writtenCells(text, old.length);
  const [first, last] = [cells?.[0], cells?.at(-1)];
  if (!cells || !first || !last) return undefined;
  const own = new Map(cells.map((cell, at) => [old[at] ?? "", cell.text]));
  const isAlike = (other: Symbols) =>
    other.some(([cell]) => own.has(cell)) && other.every(([cell, symbol]) => (own.get(cell) ?? symbol) === symbol);
  const symbols = new Map([...others.filter(isAlike).flat(), ...own]);
  const [white, black] = usualPairs.find((pair) => pair[0] === symbols.get(".") || pair[1] === symbols.get("X")) ?? [];
  const isQuoted = codeIn(text).some((item) => item.start < first.start && first.end < item.end);
  const usual: Record<string, string | undefined> = { ".": white, X: black, _: isQuoted ? "_" : "null" };
  const symbolFor = (cell: string) =>
    symbols.get(cell) ?? usual[cell] ?? (isQuoted || /^[\d.]*\d$/.test(cell) ? cell : JSON.stringify(cell));

  const [oldWidth, width] = [from[0]?.length ?? 0, to[0]?.length ?? 0];
  const isSameSize = from.length === to.length && oldWidth === width;
  if (!isSameSize && (from.length < 2 || oldWidth < 2)) return undefined;
  const gapBefore = (at: number) => {
    const like = isSameSize ? at : at % width === 0 ? oldWidth : 1;
    return at === 0 ? text.slice(0, first.start) : text.slice(cells[like - 1]?.end, cells[like]?.start);
  };
  const written = cellsOf(to).map(
    (cell, at) => gapBefore(at) + (isSameSize && cell === old[at] ? cells[at]?.text : symbolFor(cell)),
  );
  return written.join("") + text.slice(last.end);
}

export function symbolsIn(object: string, { grid }: Level, options: Source["options"]): Symbols {
  const plain = cellsOf(grid);
  const cells = writtenCells(memberOf(object, namesOf("grid", options))?.value.text ?? "", plain.length) ?? [];
  return [...new Map(cells.map((cell, at) => [plain[at] ?? "", cell.text]))];
}

/** `to` as `text` lists the black tiles of `from`: as numbers or as pairs, from 0 or from 1. */
function blackList(text: string, from: readonly string[], to: readonly string[], first = 0): string {
  const arePairs = /\[\s*\[/.test(text);
  const blackIn = (grid: readonly string[], start: number) => {
    const width = grid[0]?.length ?? 1;
    const tiles = cellsOf(grid).flatMap((cell, at) => (cell === "X" ? [at] : []));
    return tiles.map((at) => (arePairs ? [start + Math.floor(at / width), start + (at % width)] : start + at));
  };
  // The pack may say where the numbers start, so the old list is asked.
  const sumOf = (numbers: string) => (numbers.match(/\d+/g) ?? []).reduce((sum, number) => sum + Number(number), 0);
  const isFromOne = sumOf(text) > sumOf(String(blackIn(from, 0)));
  return JSON.stringify(blackIn(to, isFromOne ? 1 : first));
}

/** With `symbols`, tables keep their style. Without, they are written as the library writes them. */
export function withLevel(
  object: string,
  from: Partial<Level>,
  to: Level,
  options: Source["options"],
  symbols?: readonly Symbols[],
): string {
  let text = object;
  const written = (key: string) => memberOf(text, namesOf(key, options))?.value.text;
  const put = (key: string, value: string | undefined) => {
    const names = namesOf(key, options);
    text = value === undefined ? withoutMember(text, names) : withMember(text, names, value);
  };
  for (const key of differences(from, to)) {
    // It would be the solution of another puzzle.
    if (key !== "name" && key !== "par") put("solution", undefined);
    const [old, before, after, black] = [written(key), from[key], to[key], written("black")];
    if (after === undefined) {
      put(key, old === undefined ? JSON.stringify(blanks[key]) : undefined);
    } else if (key === "grid" && black && symbols) {
      put("black", blackList(black, from.grid ?? [], to.grid, options.first));
    } else if (old && symbols && key !== "buttons" && isTable(before) && isTable(after)) {
      put(key, restyled(old, before, after, key === "grid" ? symbols : []) ?? JSON.stringify(after));
    } else {
      if (key === "grid") put("black", undefined);
      put(key, JSON.stringify(after));
    }
  }
  for (const [key, side] of Object.entries({ rows: to.grid.length, columns: to.grid[0]?.length })) {
    if (/^\d+$/.test(written(key) ?? "")) put(key, String(side));
  }
  return text;
}

/** A level without its comments and the keys that only its maker knows, such as an id, as a pattern for a new one. */
export function patternFrom(object: string, options: Source["options"]): string {
  const names = [...Object.keys(blanks), "black", "rows", "columns"].flatMap((key) => namesOf(key, options));
  const kept = membersOf(object).filter((member) => isNamed(member, names));
  return kept.reduce((text, { key, value }) => {
    const plain =
      value.text.includes("/*") || value.text.includes("//")
        ? codeIn(value.text)
            .map((token) => token.text)
            .join("")
        : value.text;
    return withMember(text, [JSON.parse(key.text)], plain);
  }, "{}");
}
