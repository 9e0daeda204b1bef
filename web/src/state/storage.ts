// The state in the browser's storage: this tab's own for a reload, and the desks of all tabs for a later day.
import { type Answer, Answers } from "./answers.js";
import type { Puzzle } from "./board.js";
import {
  type Desk,
  firstState,
  latestFirst,
  newName,
  puzzleOn,
  type Sheet,
  type Source,
  type State,
  type Store,
  type Tab,
  tabs,
  type Work,
} from "./store.js";

/** A change to what is stored needs a new name, and `upgraded` must read what the old one holds. */
const name = "fewest-work-2";
const oldName = "fewest-work-1";
// Browsers allow about five million characters. What is open comes first, then answers, other desks and undo steps.
const room = 2_000_000;
const delay = 400;

type StoredWork = Omit<Work, "sheets"> & { sheets: number[] };
type Steps = { now: StoredWork; past: StoredWork[]; future: StoredWork[] };

interface Stored {
  session: string;
  tab: Tab;
  /** The two that are open come first. */
  desks: (Omit<Desk, keyof Steps> & Steps)[];
  answers: [string, Answer][];
  /** Steps share most of their sheets, and sheets their source, so each is stored once and named by its place here. */
  sheets: (Omit<Sheet, "source"> & { source?: number })[];
  sources: Source[];
}

type OldStored = Omit<Stored, "desks"> & { desks: Record<Puzzle, Steps>; visits: [string, Tab, StoredWork][] };

/** What only an entry of the browser's history held becomes a desk too. The stamps keep their order, and are no times. */
function upgraded(old: OldStored): Stored {
  const open = [old.desks.taps, old.desks.removals];
  const visited = new Map(old.visits.map(([, , now]) => [now.sheets.join(), { now, past: [], future: [] }]));
  for (const { now } of open) visited.delete(now.sheets.join());
  const all = [...open, ...[...visited.values()].reverse()];
  const desks = all.map((steps, at) => ({ ...steps, id: newName(), stamp: all.length - at }));
  return { ...old, session: newName(), desks, sources: [] };
}

function textOf(state: State): string {
  let size = 0;
  const listOnce = <Item>(write: (item: Item) => unknown) => {
    const places = new Map<Item, number>();
    const texts: string[] = [];
    const placeOf = (item: Item) => {
      if (!places.has(item)) {
        const text = JSON.stringify(write(item));
        places.set(item, texts.push(text) - 1);
        size += text.length;
      }
      return places.get(item) ?? 0;
    };
    return { texts, placeOf };
  };
  const sources = listOnce<Source>((source) => source);
  const sheets = listOnce<Sheet>((sheet) => ({ ...sheet, source: sheet.source && sources.placeOf(sheet.source) }));
  const pack = (work: Work): StoredWork => {
    size += 60 + 5 * work.sheets.length;
    return { ...work, sheets: work.sheets.map(sheets.placeOf) };
  };
  const whileRoom = <Item, Packed>(items: Item[], share: number, store: (item: Item) => Packed) => {
    const limit = size + (room - size) * share;
    return items.flatMap((item) => (size < limit ? [store(item)] : []));
  };
  const steps = (works: Work[]) => whileRoom([...works].reverse(), 1 / 2, pack).reverse();
  const withNow = (desk: Desk) => ({ ...desk, now: pack(desk.now) });

  const open = [state.open.taps, state.open.removals];
  const kept = open.map(withNow);
  const answers = whileRoom(state.answers.latestFirst(), 1 / 3, (entry) => {
    size += entry[0].length + entry[1].marks.length + 100;
    return entry;
  }).reverse();
  const others = latestFirst(state).filter((desk) => !open.includes(desk));
  kept.push(...whileRoom(others, 2 / 3, withNow));
  const desks = kept.map((desk) => ({ ...desk, past: steps(desk.past), future: steps(desk.future) }));
  const rest = JSON.stringify({ session: state.session, tab: state.tab, answers, desks });
  return `{"sheets":[${sheets.texts.join()}],"sources":[${sources.texts.join()}],${rest.slice(1)}`;
}

function stateOf(stored: Stored): State {
  const { session, tab, sources } = stored;
  const sheets = stored.sheets.map((sheet) => ({ ...sheet, source: sources[sheet.source ?? -1] }));
  const isWhole = sheets.every(({ board, moves }) => board.cells.length === board.rows * board.columns && moves);
  const unpack = (packed: StoredWork): Work => {
    const work = { ...packed, sheets: packed.sheets.flatMap((place) => sheets[place] ?? []) };
    if (!isWhole || !tabs.includes(tab) || !work.sheets[work.index]) throw new Error("the stored work is damaged");
    return work;
  };
  const desks = stored.desks.map((desk) => ({
    ...desk,
    now: unpack(desk.now),
    past: desk.past.map(unpack),
    future: desk.future.map(unpack),
  }));
  const [taps, removals] = desks;
  if (!taps || !removals) throw new Error("the stored work is damaged");
  const byId = new Map(desks.map((desk) => [desk.id, desk]));
  return { session, tab, desks: byId, open: { taps, removals }, answers: new Answers(stored.answers) };
}

/** Merely naming a storage throws where the user has forbidden it. */
function stateIn(storage: () => Storage): State | undefined {
  try {
    const text = storage().getItem(name);
    return stateOf(text ? JSON.parse(text) : upgraded(JSON.parse(storage().getItem(oldName) ?? "")));
  } catch {
    return undefined;
  }
}

/** A new browser tab starts from what was last worked at, in whichever tab. */
export function loadState(): State {
  const own = stateIn(() => sessionStorage);
  const shared = own ? undefined : stateIn(() => localStorage);
  if (!shared) return own ?? firstState();
  for (const desk of latestFirst(shared).reverse()) shared.open[puzzleOn(desk)] = desk;
  return { ...shared, session: newName() };
}

/** Takes in the desks that other tabs have worked at, so that a save keeps them. A stamp tells one state of one desk. */
function adoptDesks(state: State, seen: Set<number>): void {
  for (const { stamp } of state.desks.values()) seen.add(stamp);
  for (const desk of stateIn(() => localStorage)?.desks.values() ?? []) {
    if (seen.has(desk.stamp)) continue;
    const id = state.desks.has(desk.id) ? newName() : desk.id;
    state.desks.set(id, { ...desk, id });
  }
}

function save(text: string, storage: () => Storage, mustBeLatest: boolean): boolean {
  try {
    if (mustBeLatest) for (const stale of [name, oldName]) storage().removeItem(stale);
    storage().setItem(name, text);
    storage().removeItem(oldName);
    return true;
  } catch {
    return false;
  }
}

/** Returns the function to call after each change. */
export function keepStored(store: Store): () => void {
  let timer: number | undefined;
  let wasSaved = true;
  const seen = new Set([0, ...latestFirst(store.state).map(({ stamp }) => stamp)]);
  const flush = () => {
    if (timer === undefined) return;
    clearTimeout(timer);
    adoptDesks(store.state, seen);
    const text = textOf(store.state);
    // If the text does not fit, an older one must not pass for it after a reload. Other tabs' work stays.
    const isSaved = [save(text, () => sessionStorage, true), save(text, () => localStorage, false)].includes(true);
    if (wasSaved && !isSaved && !store.notice) {
      store.tell("This browser cannot store so much, so a reload keeps only the board shown. Save a pack to keep all.");
      wasSaved = false;
    }
    wasSaved ||= isSaved;
    timer = undefined;
  };
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
  return () => {
    timer ??= window.setTimeout(flush, delay);
  };
}
