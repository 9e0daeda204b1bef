// Boards in the part of a URL after `#`. Links are kept for ever: docs/page.md defines them and tests pin them.
import { checked, readEntries } from "../jobs/library.js";
import { excerpt, located, messageOf } from "../views/words.js";
import type { Board, Puzzle } from "./board.js";
import { boardOf, type Level, levelOf } from "./level.js";
import type { Tab } from "./store.js";

export interface Link {
  readonly tab: Tab;
  readonly board: Board;
}

const namesOf = {
  taps: ["taps", "pattern", "wrap", "goal", "holes", "mode", "colours", "locked", "buttons", "weights"],
  removals: ["removals", "wrap", "radius", "define", "locked", "weights"],
};

export const writeDefinitions = (define: Board["define"], between: string, after: string) =>
  Object.entries(define)
    .map((definition) => definition.join(between))
    .join(after);

/** Takes `A=QN, S=NN` or `A:QN,S:NN`. The library judges the letters and moves. */
export function readDefinitions(text: string): Board["define"] {
  const define: Record<string, string> = {};
  for (const item of text.replace(/\s*([=:])\s*/g, "$1").match(/[^\s,;]+/g) ?? []) {
    const [, letter = "", moves = ""] = /^(.)[=:](.+)$/.exec(item) ?? [];
    if (!letter || letter in define) throw new Error(`found ${excerpt(item)}, expected each letter once, as in A=QN`);
    define[letter] = moves;
  }
  return define;
}

export function writeLink({ tab, board }: Link): string {
  const { grid, pattern, wrap, goal, colours, locked, buttons, weights, radius, define } = levelOf(board);
  const rows = (list: readonly unknown[] | undefined) => list?.join("/");
  const pairs = {
    [board.puzzle]: rows(grid)?.replaceAll("_", "#"),
    pattern,
    wrap: wrap && 1,
    goal: typeof goal === "string" ? goal : rows(goal)?.replaceAll("_", board.colours > 2 ? "0" : "."),
    colours,
    locked: rows(locked),
    // Each ends in a slash, since there may be none, or an empty one.
    buttons: buttons?.map((tiles) => `${tiles}/`).join(""),
    radius,
    define: define && writeDefinitions(define, ":", ","),
    weights: buttons ? weights?.join() : rows(weights),
    mode: tab === "play" ? "play" : undefined,
  };
  const encode = (text: string) => text.replace(/[^\w./:,?]/gu, (symbol) => encodeURIComponent(symbol));
  const stated = Object.entries(pairs).filter(([, value]) => value !== undefined);
  return `#${stated.map(([name, value]) => `${name}=${encode(String(value))}`).join("&")}`;
}

/** The part from `#` on, if the text is a link to a board. */
export const linkIn = (text: string) => /^(?:https?:[^\s#]*)?(#(?:\S*&)?(?:taps|removals)=\S*)$/.exec(text.trim())?.[1];

function refusal(found: string, expected: string): Error {
  return new Error(`link: found ${found}, expected ${expected}`);
}

function pairsOf(hash: string): Map<string, string> {
  const pairs = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(hash.slice(1))) {
    if (pairs.has(name)) throw refusal(`${excerpt(name)} twice`, "each name once");
    pairs.set(name, value);
  }
  return pairs;
}

function numberOf(text: string): number {
  if (!/^\d{1,21}(\.\d+)?(e[-+]?\d+)?$/.test(text)) throw refusal(excerpt(text), "a number");
  return Number(text);
}

const numbersOf = (text: string) => (text ? text.split(",").map(numberOf) : []);

async function onlyLevel(name: string, puzzle: Puzzle, text: string, options: object): Promise<Level> {
  const { entries, fault } = await readEntries(puzzle, text, options);
  const message = (fault ?? entries.find((entry) => entry.fault)?.fault)?.message;
  if (message) throw new Error(located(name, message));
  if (!entries[0]?.level || entries[1]) throw refusal(`${entries.length} boards`, "one");
  return entries[0].level;
}

async function levelIn(pairs: Map<string, string>, puzzle: Puzzle): Promise<Level> {
  const value = <Value>(name: string, read: (text: string) => Value) => {
    const text = pairs.get(name);
    return text === undefined ? undefined : read(text);
  };
  const reading =
    puzzle === "taps"
      ? { holes: pairs.get("holes") ?? "#", colours: value("colours", numberOf) }
      : { radius: value("radius", numberOf), define: value("define", readDefinitions) };
  const level = await onlyLevel("link", puzzle, pairs.get(puzzle) ?? "", reading);
  const sizeOf = ({ grid }: Level) => `${grid.length}x${grid[0]?.length}`;
  const ofSameSize = async (name: string, options: object) => {
    const other = await onlyLevel(`${name} in the link`, "taps", pairs.get(name) ?? "", options);
    if (sizeOf(other) === sizeOf(level)) return other;
    throw refusal(`a ${name} of ${sizeOf(other)}`, `the size of the board, ${sizeOf(level)}`);
  };

  const [pattern, goal] = [pairs.get("pattern"), pairs.get("goal")];
  if (pattern?.includes(":")) level.buttons ??= (await ofSameSize("pattern", {})).buttons;
  else if (pattern !== undefined && !level.buttons) level.pattern = pattern;
  // Only a level's goal may have `?`, and the page writes such a goal in a level's symbols.
  if (goal?.includes("?")) level.goal = goal.split("/");
  else if (goal !== undefined)
    level.goal = /^(white|black|either)$/.test(goal) ? goal : (await ofSameSize("goal", reading)).grid;
  level.buttons =
    value("buttons", (text) =>
      (text.match(/[^/]*\/|[^/]+/g) ?? []).map((tiles) => numbersOf(tiles.replace("/", ""))),
    ) ?? level.buttons;
  level.locked = value("locked", (text) => text.split("/")) ?? level.locked;
  level.weights =
    value("weights", (text) => (level.buttons ? numbersOf(text) : text.split("/").map(numbersOf))) ?? level.weights;
  return level;
}

/** Throws an Error that says what is wrong. */
export async function readLink(hash: string): Promise<Link> {
  const pairs = pairsOf(hash);
  const puzzle = pairs.has("removals") ? "removals" : "taps";
  if (!pairs.has(puzzle)) throw refusal(excerpt(hash), "#taps= or #removals= and the rows of a board");
  // To skip a rule that is not understood would be to answer another question.
  for (const name of pairs.keys()) {
    if (!namesOf[puzzle].includes(name)) throw refusal(excerpt(name), `one of ${namesOf[puzzle].join(", ")}`);
  }
  const choice = (name: string, values: string[]) => {
    const value = pairs.get(name);
    if (value === undefined || values.includes(value)) return value;
    throw refusal(excerpt(`${name}=${value}`), values.join(" or "));
  };
  const wrap = ["1", "true"].includes(choice("wrap", ["1", "true", "0", "false"]) ?? "0");
  const tab = choice("mode", ["play"]) ? "play" : puzzle;
  const stated = await levelIn(pairs, puzzle);
  const [level = stated] = await checked(puzzle, [{ ...stated, wrap: wrap || stated.wrap }]).catch((error) => {
    throw new Error(`link: ${messageOf(error)}`);
  });
  return { tab, board: boardOf(puzzle, level) };
}
