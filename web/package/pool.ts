// Workers with the library in them, started as calls need them.
import type { Call, Lease, News, Reply, Request } from "./calls.js";
import { InputError } from "./types.js";

export interface Thread {
  post(request: Request): void;
  end(): void;
  /** In Node, only a busy worker keeps the program running. */
  setBusy?(isBusy: boolean): void;
}

export type StartThread = (receive: (reply: Reply) => void) => Thread;

export interface Listener {
  readonly signal?: AbortSignal | undefined;
  /** Whether to tell of progress, and of better solutions. A signal implies it. */
  readonly isWatched?: boolean;
  /** What it throws ends the call. */
  readonly hear?: (news: News) => void;
}

interface Member {
  readonly thread: Thread;
  receive?: (reply: Reply) => void;
}

// Milliseconds that a stopped call gets to end by itself, in a worker that cannot test its lease.
const patience = 500;

function newLease(): Lease {
  const canShare = typeof SharedArrayBuffer === "function" && globalThis.crossOriginIsolated !== false;
  return canShare ? new Int32Array(new SharedArrayBuffer(4)) : URL.createObjectURL(new Blob(["lease"]));
}

function revoke(lease: Lease | undefined): void {
  if (typeof lease === "string") URL.revokeObjectURL(lease);
  else if (lease) Atomics.store(lease, 0, 1);
}

export class Pool {
  readonly #start: StartThread;
  readonly #idle: Member[] = [];
  readonly #waiting: (() => void)[] = [];
  #places: number;

  /** There are some places to spare on a small machine, so that a quick call need not wait for long ones. */
  constructor(start: StartThread, cores: number) {
    this.#start = start;
    this.#places = Math.min(Math.max(cores, 6), 16);
  }

  /** Resolves to undefined if the worker had to be ended to stop it. */
  async call(call: Call, listener: Listener = {}): Promise<unknown> {
    if (this.#places > 0) --this.#places;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await this.#run(this.#idle.pop() ?? this.#newMember(), call, listener);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else ++this.#places;
    }
  }

  #newMember(): Member {
    const member: Member = { thread: this.#start((reply) => member.receive?.(reply)) };
    return member;
  }

  #run(member: Member, call: Call, { signal, isWatched = false, hear }: Listener): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const lease = signal && newLease();
      let isDeaf = false;
      let deadline: ReturnType<typeof setTimeout> | undefined;
      const finish = (isReusable: boolean, settle: () => void) => {
        member.receive = undefined;
        member.thread.setBusy?.(false);
        if (isReusable) this.#idle.push(member);
        else member.thread.end();
        clearTimeout(deadline);
        signal?.removeEventListener("abort", stopIfAsked);
        revoke(lease);
        settle();
      };
      const stopIfAsked = () => {
        if (!signal?.aborted) return;
        revoke(lease);
        if (isDeaf) deadline ??= setTimeout(() => finish(false, () => resolve(undefined)), patience);
      };
      member.receive = (reply) => {
        if (reply.kind === "done") return finish(true, () => resolve(reply.value));
        if (reply.kind === "failed") return finish(false, () => reject(new Error(reply.message)));
        if (reply.kind === "refused") {
          return finish(true, () => reject(new InputError(reply.message, reply.line, reply.column)));
        }
        if (reply.kind === "deaf") {
          isDeaf = true;
          return stopIfAsked();
        }
        try {
          hear?.(reply);
        } catch (error) {
          finish(false, () => reject(error));
        }
      };
      signal?.addEventListener("abort", stopIfAsked);
      stopIfAsked();
      member.thread.setBusy?.(true);
      member.thread.post({ ...call, lease, isWatched: isWatched || signal !== undefined });
    });
  }
}
