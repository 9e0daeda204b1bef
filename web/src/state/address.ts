// The address bar and the browser's history. Each entry names a visit of the state, and has a link for everyone else.
import { messageOf } from "../views/words.js";
import { readLink, writeLink } from "./link.js";
import { type Store, sheetIn, type Visit } from "./store.js";

// Firefox refuses longer addresses.
export const longestLink = 1_000_000;
// Browsers limit how often the address may change.
const pause = 350;

export class Address {
  readonly #store: Store;
  /** The visit that the browser's present entry names. */
  #entry = "";
  #latest: Visit | undefined;
  #isBehind = false;
  #timer: number | undefined;

  constructor(store: Store) {
    this.#store = store;
    addEventListener("popstate", () => this.open());
  }

  /** Follows the browser to its present entry. */
  async open(): Promise<void> {
    const store = this.#store;
    this.#isBehind = false;
    this.#latest = undefined;
    const known = store.state.visits.get(history.state?.visit);
    if (known) {
      this.#entry = history.state.visit;
      return store.arrive(known, this.#entry);
    }
    store.awaitLink();
    const { visit } = store;
    this.#entry = visit;
    const named = location.hash
      ? await readLink(location.hash).catch(messageOf)
      : { tab: store.state.tab, work: store.work };
    if (store.visit !== visit || store.link !== "loading") return;
    if (typeof named === "string") store.refuseLink(named);
    else store.arrive(named, visit);
  }

  /** Follows the state. */
  update(): void {
    const { link, visit, board, work, state } = this.#store;
    if (link !== "open") return;
    const isNewEntry = visit !== this.#entry;
    if (!isNewEntry && this.#latest?.tab === state.tab && sheetIn(this.#latest.work).board === board) return;
    if (isNewEntry && this.#isBehind) this.#write("replaceState");
    this.#entry = visit;
    this.#latest = { tab: state.tab, work };
    this.#isBehind = true;
    if (isNewEntry) this.#write("pushState");
    else if (this.#timer === undefined) this.#catchUp();
  }

  #catchUp(): void {
    this.#timer = this.#isBehind ? window.setTimeout(() => this.#catchUp(), pause) : undefined;
    if (this.#isBehind) this.#write("replaceState");
  }

  #write(method: "pushState" | "replaceState"): void {
    const link = this.#latest ? writeLink(this.#latest) : "";
    try {
      // With no link at all, the address at least names no other board.
      history[method](
        { visit: this.#entry },
        "",
        location.pathname + location.search + (link.length > longestLink ? "" : link),
      );
      this.#isBehind = false;
    } catch {
      this.#timer ??= window.setTimeout(() => this.#catchUp(), pause);
    }
  }
}
