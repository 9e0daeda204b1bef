// The four functions of a puzzle. They pass levels and options on as JSON, and the library reads them.
import type { Call, News } from "./calls.js";
import type { Pool } from "./pool.js";
import { InputError, type Reading, type Removals, type Solving, type Taps } from "./types.js";

type Options = Reading & Solving;

function jsonOf(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) => {
    // JSON would make it null, which is a hole or no option.
    if (typeof item === "number" && !Number.isFinite(item)) throw new InputError(`found ${item}, expected a number`);
    if (typeof item === "bigint") return String(item);
    return ArrayBuffer.isView(item) ? Array.from(item as Uint8Array) : item;
  });
}

const textOf = (input: unknown) =>
  typeof input === "string" || input instanceof Uint8Array ? input : input === undefined ? "" : jsonOf(input);

const warn = (text: string, line: number) => console.warn(`fewest: line ${line}: ${text}`);

function puzzleOf(pool: Pool, puzzle: Call["puzzle"]) {
  async function call(name: Call["name"], input: unknown, { signal, onProgress, onNote = warn, ...options }: Options) {
    const levels: unknown[] = [];
    let first: unknown;
    const hear = (news: News) => {
      if (news.kind === "level") levels.push(news.value);
      if (news.kind === "solution") first = news.value;
      if (news.kind === "progress") onProgress?.(news.value);
      if (news.kind === "note") onNote(news.value.text, news.value.line);
    };
    // Only in a level is null a hole. What is read may also be a list of boards.
    const given = Array.isArray(input) && name !== "read" ? { grid: input } : input;
    const request = { puzzle, name, input: textOf(given), options: jsonOf(options) };
    const value = await pool.call(request, { signal, isWatched: onProgress !== undefined, hear });
    if (name === "read" || name === "generate") return levels;
    if (!value && !first) throw signal?.reason;
    return value ?? first;
  }

  return {
    solve: (input: unknown, options: Options = {}) => call("solve", input, options),
    optima: (input: unknown, options: Options = {}) => call("optima", input, options),
    read: (input: unknown, options: Options = {}) => call("read", input, options),
    generate: async ({ level, ...options }: Options & { level?: unknown }) => call("generate", level, options),
  };
}

export const tapsOf = (pool: Pool) => puzzleOf(pool, "taps") as Taps;
export const removalsOf = (pool: Pool) => puzzleOf(pool, "removals") as Removals;
