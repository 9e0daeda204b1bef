// The members of a JSON object, changed in its text so that all else stays as it was written.
// The library has read the text already, so it is well formed. It may have comments.

export interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

interface Member {
  readonly key: Token;
  readonly value: Token;
}

const tokenPattern = /"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\/|[{}[\],:]|[^\s{}[\],:"/]+/g;
export const isComment = ({ text }: Token) => text.startsWith("/");

export function tokensIn(text: string, pattern = tokenPattern, offset = 0): Token[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    text: found,
    start: offset + index,
    end: offset + index + found.length,
  }));
}

export const codeIn = (text: string) => tokensIn(text).filter((token) => !isComment(token));
export const spliced = (text: string, start: number, end: number, put = "") =>
  text.slice(0, start) + put + text.slice(end);

export function membersOf(object: string): Member[] {
  const tokens = codeIn(object);
  const members: Member[] = [];
  let depth = 0;
  let colon = 0;
  for (const [at, { text }] of tokens.entries()) {
    if (depth === 1 && text === ":") colon = at;
    const [key, first, last] = [tokens[colon - 1], tokens[colon + 1], tokens[at - 1]];
    if (depth === 1 && (text === "," || text === "}") && key && first && last) {
      members.push({ key, value: { text: object.slice(first.start, last.end), start: first.start, end: last.end } });
      colon = 0;
    }
    depth += Number(text === "{" || text === "[") - Number(text === "}" || text === "]");
  }
  return members;
}

/** Keys match in any letter case, as they do for the library. */
export const isNamed = ({ key }: Member, names: readonly string[]) =>
  names.some((name) => name.toLowerCase() === JSON.parse(key.text).toLowerCase());

export const memberOf = (object: string, names: readonly string[]) =>
  membersOf(object).find((member) => isNamed(member, names));

/** A new member comes last, under the first of its names, and is spaced as the one before it. */
export function withMember(object: string, names: readonly string[], value: string): string {
  const old = memberOf(object, names)?.value;
  if (old) return spliced(object, old.start, old.end, value);
  const last = membersOf(object).at(-1);
  const key = JSON.stringify(names[0]);
  if (!last) return spliced(object, 1, 1, `${key}:${value}`);
  const colon = object[last.value.start - 1] === ":" ? ":" : ": ";
  const gap = /(\r?\n)?[ \t]*$/.exec(object.slice(0, last.key.start))?.[0] || colon.slice(1);
  return spliced(object, last.value.end, last.value.end, `,${gap}${key}${colon}${value}`);
}

/** Takes out an item of a list or an object with one of its commas, and with its line if it has one to itself. */
export function withoutItem(text: string, start: number, end: number, comma: Token | undefined): string {
  const gap = /(\r?\n)?[ \t]*$/.exec(text.slice(Math.max(0, start - 200), start))?.[0] ?? "";
  const from = start - gap.length;
  const cuts = [{ start: from, end }, ...(comma ? [comma] : [])].sort((left, right) => right.start - left.start);
  return cuts.reduce((rest, cut) => spliced(rest, cut.start, cut.end), text);
}

export function commaBeside(tokens: readonly Token[], start: number, end: number): Token | undefined {
  const first = tokens.findIndex((token) => token.start >= start);
  return [tokens.find((token) => token.start >= end), tokens[first - 1]].find((token) => token?.text === ",");
}

export function withoutMember(object: string, names: readonly string[]): string {
  const member = memberOf(object, names);
  if (!member) return object;
  const [{ start }, { end }] = [member.key, member.value];
  return withoutItem(object, start, end, commaBeside(codeIn(object), start, end));
}
