// The address bar and the browser's history. Each entry names a tab and a desk, and has a link for everyone else.
import { messageOf } from "../views/words.js";
import type { Board } from "./board.js";
import { readLink, writeLink } from "./link.js";
import type { Place, Store } from "./store.js";

// Firefox refuses longer addresses.
export const longestLink = 1_000_000;
// Browsers limit how often the address may change.
const pause = 350;

export class Address {
  readonly #store: Store;
  /** The store's count of visits when the browser's present entry was made. */
  #visits = 0;
  #openings = 0;
  #latest: (Place & { board: Board }) | undefined;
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
    this.#visits = store.visits;
    const opening = ++this.#openings;
    if (history.state?.session === store.state.session && store.arrive(history.state)) return;
    if (!location.hash) return void store.arrive({ tab: store.state.tab, desk: store.desk.id });
    store.awaitLink();
    const named = await readLink(location.hash).catch(messageOf);
    if (opening !== this.#openings || store.link !== "loading") return;
    if (typeof named === "string") store.refuseLink(named);
    else store.arriveAt(named.tab, named.board);
  }

  /** Follows the state. */
  update(): void {
    const { link, visits, board, desk, state } = this.#store;
    if (link !== "open") return;
    const isNewEntry = visits !== this.#visits;
    const latest = this.#latest;
    if (!isNewEntry && latest?.tab === state.tab && latest.desk === desk.id && latest.board === board) return;
    if (isNewEntry && this.#isBehind) this.#write("replaceState");
    this.#visits = visits;
    this.#latest = { tab: state.tab, desk: desk.id, board };
    this.#isBehind = true;
    if (isNewEntry) this.#write("pushState");
    else if (this.#timer === undefined) this.#catchUp();
  }

  #catchUp(): void {
    this.#timer = this.#isBehind ? window.setTimeout(() => this.#catchUp(), pause) : undefined;
    if (this.#isBehind) this.#write("replaceState");
  }

  #write(method: "pushState" | "replaceState"): void {
    if (!this.#latest) return;
    const { tab, desk, board } = this.#latest;
    const link = writeLink({ tab, board });
    try {
      // With no link at all, the address at least names no other board.
      history[method](
        { session: this.#store.state.session, tab, desk },
        "",
        location.pathname + location.search + (link.length > longestLink ? "" : link),
      );
      this.#isBehind = false;
    } catch {
      this.#timer ??= window.setTimeout(() => this.#catchUp(), pause);
    }
  }
}
