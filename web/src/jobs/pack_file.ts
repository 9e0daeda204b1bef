// The file that saving gives. One that was opened is edited in place, and the library must read it back as the sheets.
import type { Board, Puzzle } from "../state/board.js";
import { codeIn, commaBeside, isComment, spliced, tokensIn, withoutItem } from "../state/json_text.js";
import { boardOf, type Level, levelOf } from "../state/level.js";
import { differences, patternFrom, type Symbols, symbolsIn, withLevel } from "../state/level_text.js";
import type { Sheet, Source } from "../state/store.js";
import { counted } from "../views/words.js";
import { readEntries } from "./library.js";

export interface PackFile {
  readonly name: string;
  readonly text: string;
  /** What of the opened file it lacks, as sentences. */
  readonly losses: string[];
}

/** A level where it stands in a text. A faulty one has no `level`. */
interface Slot {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly level: Level | undefined;
}

const statedLevel = (board: Board): Level => ({ name: board.name || undefined, ...levelOf(board), par: board.par });
const listText = (objects: readonly string[]) => `[\n${objects.join(",\n")}\n]\n`;

async function slotsIn(puzzle: Puzzle, text: string, options: object): Promise<Slot[]> {
  const bytes = new TextEncoder().encode(text);
  const { entries } = await readEntries(puzzle, bytes, options, false);
  const decoder = new TextDecoder();
  let [byte, index] = [0, 0];
  const indexOf = (offset: number) => {
    index += decoder.decode(bytes.subarray(byte, offset)).length;
    byte = offset;
    return index;
  };
  return entries.map(({ level, place = { start: byte, end: byte } }) => {
    const [start, end] = [indexOf(place.start), indexOf(place.end)];
    return { start, end, text: text.slice(start, end), level: level && statedLevel(boardOf(puzzle, level)) };
  });
}

/** Puts any number of objects in the place of each slot. A lone level is no JSON Lines, so more make it a list. */
function withObjects(text: string, slots: readonly Slot[], objects: readonly string[][], isLone = false): string {
  const isOneForOne = objects.every(({ length }) => length === 1);
  let tokens = isOneForOne ? [] : codeIn(text);
  let edited = text;
  for (const [at, { start, end, text: old }] of [...slots.entries()].reverse()) {
    const put = objects[at] ?? [old];
    if (put.length === 0) {
      const comma = commaBeside(tokens, start, end);
      edited = withoutItem(edited, start, end, comma);
      tokens = tokens.filter((token) => token !== comma && token.start < start);
    } else if (put.length > 1) {
      const isInList = /[[,]/.test(tokens.filter((token) => token.start < start).at(-1)?.text ?? "");
      const gap = /\r?\n[ \t]*$/.exec(text.slice(0, start))?.[0];
      const joined = isInList ? put.join(`,${gap ?? ""}`) : put.join(gap ?? "\n");
      edited = spliced(edited, start, end, isLone && !isInList ? listText(put).trimEnd() : joined);
    } else if (put[0] !== old) {
      edited = spliced(edited, start, end, put[0]);
    }
  }
  return /^\s/.test(text) ? edited : edited.trimStart();
}

/** Each set of symbols once, since a pack may have thousands of levels. */
function symbolsOf(slots: readonly Slot[], options: Source["options"]): Symbols[] {
  const all = slots.map(({ text, level }) => (level ? symbolsIn(text, level, options) : []));
  return [...new Map(all.map((symbols) => [[...symbols].sort().join(), symbols])).values()];
}

function inOwnStyle(sheets: readonly Sheet[], slots: readonly Slot[], { options, count }: Source): string[][] {
  const objects = slots.map((slot, at) => (at < count ? [] : [slot.text]));
  let symbols: Symbols[] | undefined;
  let at = 0;
  for (const { board, origin, fault } of sheets) {
    at = origin ?? at;
    const { text = "{}", level } = slots[at] ?? {};
    const wanted = statedLevel(board);
    if (fault || (origin !== undefined && level && differences(level, wanted).length === 0)) {
      objects[at]?.push(text);
      continue;
    }
    symbols ??= symbolsOf(slots, options);
    const pattern = origin !== undefined ? text : level ? patternFrom(text, options) : "{}";
    objects[at]?.push(withLevel(pattern, level ?? {}, wanted, options, symbols));
  }
  return objects;
}

async function editedText(sheets: readonly Sheet[], puzzle: Puzzle, text: string, source: Source) {
  const opened = await slotsIn(puzzle, text, source.options);
  const isLone = opened.length === 1 && !/\.(jsonl|ndjson)$/i.test(source.name);
  let edited = withObjects(text, opened, inOwnStyle(sheets, opened, source), isLone);
  // A guess at a symbol may be wrong, and a rule that was taken from a level may uncover one of its pack.
  for (let attempt = 0; attempt < 3; ++attempt) {
    const slots = await slotsIn(puzzle, edited, source.options);
    if (slots.length - sheets.length !== opened.length - source.count) break;
    const mended = slots.map(({ text: object, level }, at) => {
      const sheet = sheets[at];
      const wanted = sheet && !sheet.fault && statedLevel(sheet.board);
      const isRight = !wanted || (level && differences(level, wanted).length === 0);
      return isRight ? undefined : withLevel(object, level ?? {}, wanted, source.options);
    });
    if (mended.every((object) => object === undefined)) return { text: edited, isInPlace: true };
    const objects = slots.map((slot, at) => [mended[at] ?? slot.text]);
    edited = withObjects(edited, slots, objects);
  }
  const objectOf = ({ board, fault, origin = -1 }: Sheet) =>
    (fault && opened[origin]?.text) || JSON.stringify(statedLevel(board));
  const objects = [...sheets.map(objectOf), ...opened.slice(source.count).map((slot) => slot.text)];
  return { text: listText(objects), isInPlace: false };
}

/** The sheets all have this source, or all have none. */
export async function packFile(sheets: readonly Sheet[], puzzle: Puzzle, source?: Source): Promise<PackFile> {
  const name = source?.name || `${puzzle}.json`;
  if (!source)
    return { name, text: listText(sheets.map(({ board }) => JSON.stringify(statedLevel(board)))), losses: [] };
  const mark = source.text.startsWith("\ufeff") ? "\ufeff" : "";
  const { text, isInPlace } = await editedText(sheets, puzzle, source.text.slice(mark.length), source);
  const [comments = 0, kept = 0] = [source.text, text].map((json) => tokensIn(json).filter(isComment).length);
  const losses = [
    !isInPlace && `These changes do not fit the form of ${name}, so only its levels will be saved, as a plain list.`,
    kept < comments && `${counted(comments - kept, "comment")} of ${name} will be lost.`,
    source.isRecoded && `${name} was not in UTF-8, and will be saved in it.`,
  ];
  return { name, text: mark + text, losses: losses.filter((loss) => loss !== false) };
}
