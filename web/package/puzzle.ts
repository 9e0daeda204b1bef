// The functions of a puzzle. They pass levels and options on as JSON, and the library reads them.
import type { Call, News } from "./calls.js";
import type { Pool } from "./pool.js";
import { InputError, type Reading, type Removals, type Solving, type Taps } from "./types.js";

type Options = Reading & Solving;
type Answer = { findings?: unknown; model?: string; missing?: string[]; stop_reason?: string };

function jsonOf(value: unknown): string {
  return JSON.stringify(value, (key, item: unknown) => {
    if (key === "time_limit" && item === Infinity) return undefined;
    // JSON would make it null, which is a hole or no option.
    if (typeof item === "number" && !Number.isFinite(item)) throw new InputError(`found ${item}, expected a number`);
    if (typeof item === "bigint") return String(item);
    return ArrayBuffer.isView(item) ? Array.from(item as Uint8Array) : item;
  });
}

const warn = (text: string, line: number) => console.warn(`fewest: ${line ? `line ${line}: ` : ""}${text}`);

function puzzleOf(pool: Pool, puzzle: Call["puzzle"]) {
  async function call(name: Call["name"], input: unknown, { signal, onProgress, onNote = warn, ...options }: Options) {
    if ("checkpoint" in options) throw new InputError("found a checkpoint, expected none: WebAssembly has no files");
    const levels: unknown[] = [];
    let best: unknown;
    const hear = (news: News) => {
      if (news.kind === "level") levels.push(news.value);
      if (news.kind === "fault") throw new InputError(news.value.message, news.value.line, news.value.column);
      if (news.kind === "solution") best = news.value;
      if (news.kind === "progress") onProgress?.(news.value);
      if (news.kind === "note") onNote(news.value.text, news.value.line);
    };
    const isText = typeof input === "string" || input instanceof Uint8Array;
    const request = isText ? { input, options: jsonOf(options) } : { options: jsonOf({ ...options, input }) };
    const listener = { signal, isWatched: onProgress !== undefined, hear };
    const value = (await pool.call({ puzzle, name, ...request }, listener)) as Answer | undefined;
    if (value?.missing?.length && !levels.length && !value.stop_reason) throw new InputError(value.missing.join("; "));
    for (const text of value?.missing ?? []) onNote(text, 0);
    if (name === "read" || name === "generate") return levels;
    if (!value && !best) throw signal?.reason;
    return value?.findings ?? value?.model ?? value ?? best;
  }

  return {
    solve: (input: unknown, options: Options = {}) => call("solve", input, options),
    optima: (input: unknown, options: Options = {}) => call("optima", input, options),
    read: (input: unknown, options: Options = {}) => call("read", input, options),
    check: (input: unknown, options: Options = {}) => call("check", input, options),
    export: (input: unknown, options: Options) => call("export", input, options),
    generate: async ({ level, ...options }: Options & { level?: unknown }) => call("generate", level, options),
    size: async ({ level, ...options }: Options & { level?: unknown }) => call("size", level, options),
  };
}

export const tapsOf = (pool: Pool) => puzzleOf(pool, "taps") as Taps;
export const removalsOf = (pool: Pool) => puzzleOf(pool, "removals") as Removals;
