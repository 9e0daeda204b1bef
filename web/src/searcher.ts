// The calls that may take long: solving and making levels. Only the latest counts, and it displaces the one before.
import { Engine } from "./engine.js";
import type { Answer, Board } from "./library.js";
import { messageOf } from "./words.js";

export type Search =
  /** `first` is the only solution that the page holds so far; `bounds` may be tighter. */
  | { readonly phase: "searching"; readonly first: Answer; readonly bounds: Answer }
  | { readonly phase: "done"; readonly answer: Answer }
  | { readonly phase: "failed"; readonly message: string };

interface Job {
  readonly run: (lease: string) => Promise<void>;
  readonly readsLease: boolean;
  /** Set while it runs. */
  lease?: string;
}

// How long a worker may ignore its lease before it is ended. A stop is worth more patience: it has an answer to bring.
const patienceAfterEdit = 200;
const patienceAfterStop = 2000;
const stopped = "stopped before there was anything to show";

export class Searcher {
  readonly #engine = new Engine();
  #latest: Job | undefined;
  #running: Job | undefined;
  #deadlines: number[] = [];

  solve(board: Board, listener: (search: Search) => void): void {
    const job: Job = {
      readsLease: true,
      run: async (lease) => {
        const tell = (search: Search) => job === this.#latest && listener(search);
        let first: Answer | undefined;
        this.#engine.onReport = (bounds) => {
          first ??= bounds;
          tell({ phase: "searching", first, bounds });
        };
        try {
          tell({ phase: "done", answer: await this.#engine.call("solve", board, lease) });
        } catch (error) {
          const message = messageOf(error);
          tell(first && message === stopped ? { phase: "done", answer: first } : { phase: "failed", message });
        }
      },
    };
    this.#submit(job);
  }

  generate(shape: Board, par: number, listener: (level: Board | Error) => void): void {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const job: Job = {
      readsLease: false,
      run: async () => {
        const level = await this.#engine.call("generate", shape, par, seed).then(
          (cells) => ({ ...shape, cells }),
          (error: Error) => error,
        );
        if (job === this.#latest) listener(level);
      },
    };
    this.#submit(job);
  }

  /** Ends the latest call early. Its listener gets the best answer that there is. */
  stop(): void {
    this.#interrupt(this.#running?.readsLease ? patienceAfterStop : patienceAfterEdit);
  }

  /** Ends the latest call unheard. */
  cancel(): void {
    this.#latest = undefined;
    this.#interrupt(patienceAfterEdit);
  }

  #submit(job: Job): void {
    this.cancel();
    this.#latest = job;
    if (!this.#running) void this.#runJobs();
  }

  async #runJobs(): Promise<void> {
    while (this.#latest && this.#latest !== this.#running) {
      this.#running = this.#latest;
      const lease = URL.createObjectURL(new Blob(["lease"]));
      this.#running.lease = lease;
      await this.#running.run(lease);
      URL.revokeObjectURL(lease);
      for (const deadline of this.#deadlines.splice(0)) clearTimeout(deadline);
    }
    this.#running = undefined;
  }

  #interrupt(patience: number): void {
    if (!this.#running?.lease) return;
    URL.revokeObjectURL(this.#running.lease);
    // A new worker would only have to load all over again.
    const expire = () => (this.#engine.loading ? this.#interrupt(patience) : this.#engine.end(stopped));
    this.#deadlines.push(window.setTimeout(expire, patience));
  }
}
