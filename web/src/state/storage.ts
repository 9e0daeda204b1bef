// The state in the browser's storage: this tab's own for a reload, and the latest of any tab for a later day.
import { type Answer, Answers } from "./answers.js";
import { type Desk, firstState, type Sheet, type State, type Store, type Tab, tabs, type Work } from "./store.js";

/** A change to what is stored needs a new name. */
const name = "fewest-work-1";
// Browsers allow about five million characters. What is open comes first, then answers and history while there is room.
const room = 1_500_000;
const delay = 400;

type StoredWork = Omit<Work, "sheets"> & { sheets: number[] };
type StoredDesk = { now: StoredWork; past: StoredWork[]; future: StoredWork[] };

interface Stored {
  tab: Tab;
  desks: Record<"taps" | "removals", StoredDesk>;
  visits: [string, Tab, StoredWork][];
  answers: [string, Answer][];
  /** Steps share most of their sheets, so each is stored once and named by its place here. */
  sheets: Sheet[];
}

function textOf({ tab, desks, visits, answers }: State): string {
  const places = new Map<Sheet, number>();
  const sheets: string[] = [];
  let size = 0;
  const placeOf = (sheet: Sheet) => {
    if (!places.has(sheet)) {
      const text = JSON.stringify(sheet);
      places.set(sheet, sheets.push(text) - 1);
      size += text.length;
    }
    size += 5;
    return places.get(sheet) ?? 0;
  };
  const pack = (work: Work): StoredWork => ({ ...work, sheets: work.sheets.map(placeOf) });
  const whileRoom = <Item, Packed>(latestFirst: Item[], limit: number, store: (item: Item) => Packed) =>
    latestFirst.flatMap((item) => (size < limit ? [store(item)] : [])).reverse();
  const steps = (works: Work[]) => whileRoom([...works].reverse(), size + (room - size) / 2, pack);

  const [taps, removals] = [pack(desks.taps.now), pack(desks.removals.now)];
  const present = whileRoom([...visits].slice(-1), Infinity, ([id, visit]) => [id, visit.tab, pack(visit.work)]);
  const rest = {
    tab,
    answers: whileRoom(answers.latestFirst(), size + room / 3, (entry) => {
      size += entry[0].length + entry[1].marks.length + 100;
      return entry;
    }),
    desks: {
      taps: { now: taps, past: steps(desks.taps.past), future: steps(desks.taps.future) },
      removals: { now: removals, past: steps(desks.removals.past), future: steps(desks.removals.future) },
    },
    visits: [
      ...whileRoom([...visits].slice(0, -1).reverse(), room, ([id, visit]) => [id, visit.tab, pack(visit.work)]),
      ...present,
    ],
  };
  return `{"sheets":[${sheets.join()}],${JSON.stringify(rest).slice(1)}`;
}

function stateOf({ tab, desks, visits, answers, sheets }: Stored): State {
  const isWhole = sheets.every(({ board, moves }) => board.cells.length === board.rows * board.columns && moves);
  const unpack = (stored: StoredWork): Work => {
    const work = { ...stored, sheets: stored.sheets.flatMap((place) => sheets[place] ?? []) };
    if (!isWhole || !tabs.includes(tab) || !work.sheets[work.index]) throw new Error("the stored work is damaged");
    return work;
  };
  const desk = ({ now, past, future }: StoredDesk): Desk => ({
    now: unpack(now),
    past: past.map(unpack),
    future: future.map(unpack),
  });
  return {
    tab,
    desks: { taps: desk(desks.taps), removals: desk(desks.removals) },
    visits: new Map(visits.map(([id, visited, work]) => [id, { tab: visited, work: unpack(work) }])),
    answers: new Answers(answers),
  };
}

// Merely naming a storage throws where the user has forbidden it.
const storages = [() => sessionStorage, () => localStorage];

export function loadState(): State {
  for (const storage of storages) {
    try {
      return stateOf(JSON.parse(storage().getItem(name) ?? ""));
    } catch {}
  }
  return firstState();
}

function save(text: string, storage: () => Storage): boolean {
  try {
    // If the new text does not fit, an older one must not pass for it.
    storage().removeItem(name);
    storage().setItem(name, text);
    return true;
  } catch {
    return false;
  }
}

/** Returns the function to call after each change. */
export function keepStored(store: Store): () => void {
  let timer: number | undefined;
  let wasSaved = true;
  const flush = () => {
    if (timer === undefined) return;
    clearTimeout(timer);
    const text = textOf(store.state);
    const isSaved = storages.map((storage) => save(text, storage)).includes(true);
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
