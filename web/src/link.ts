// Boards in the part of a URL after `#`. Links are kept for ever: docs/page.md defines them and tests pin them.
import { blankBoard, rowsOf } from "./board.js";
import { quickEngine } from "./engine.js";
import type { Board, Goal } from "./library.js";
import { excerpt, located } from "./words.js";

export interface Link {
  readonly board: Board;
  readonly play: boolean;
}

const namesOf = {
  taps: ["taps", "pattern", "wrap", "goal", "holes", "mode"],
  removals: ["removals", "wrap"],
};

export function writeLink({ board, play }: Link): string {
  const picture = (cells: string) => rowsOf(cells, board.columns).join("/");
  const pairs = [[board.puzzle, picture(board.cells)]];
  if (board.pattern !== "plus") pairs.push(["pattern", board.pattern]);
  if (board.wrap) pairs.push(["wrap", "1"]);
  if (board.goal !== "white") pairs.push(["goal", board.goal === "picture" ? picture(board.picture) : board.goal]);
  if (play) pairs.push(["mode", "play"]);
  const encode = (text: string) => text.replace(/[^\w./:,]/gu, (symbol) => encodeURIComponent(symbol));
  return `#${pairs.map((pair) => pair.map(encode).join("=")).join("&")}`;
}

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

async function onlyBoard(name: string, text: string, rules: Board, holes: string): Promise<Board> {
  const bytes = new TextEncoder().encode(text);
  const { boards, fault } = await quickEngine.call("read", rules, bytes, { lit: "", holes, piece: "" });
  if (fault) throw new Error(located(name, fault));
  if (!boards[0] || boards[1]) throw refusal(`${boards.length} boards`, "one");
  return boards[0];
}

/** Throws an Error that says what is wrong. */
export async function readLink(hash: string): Promise<Link> {
  const pairs = pairsOf(hash);
  const puzzle = pairs.has("removals") ? "removals" : "taps";
  const rows = pairs.get(puzzle);
  if (rows === undefined) throw refusal(excerpt(hash), "#taps= or #removals= and the rows of a board");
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
  const play = choice("mode", ["play"]) !== undefined;
  const holes = pairs.get("holes") ?? "#";
  const rules = { ...blankBoard(puzzle), wrap, pattern: pairs.get("pattern") ?? "plus" };
  const board = await onlyBoard("link", rows, rules, holes);

  const goal = pairs.get("goal") ?? "white";
  if (["white", "black", "either"].includes(goal)) return { board: { ...board, goal: goal as Goal }, play };
  const picture = await onlyBoard("goal in the link", goal, blankBoard("taps"), holes);
  if (picture.rows !== board.rows || picture.columns !== board.columns) {
    const size = ({ rows, columns }: Board) => `${rows}x${columns}`;
    throw refusal(`a goal of ${size(picture)}`, `the size of the board, ${size(board)}`);
  }
  return { board: { ...board, goal: "picture", picture: picture.cells.replaceAll("#", ".") }, play };
}
