// What passes between a caller, its worker and binding.cpp.
import type { Progress, Result } from "./types.js";

export interface Call {
  readonly puzzle: "taps" | "removals";
  /** Only the page explores: it plays moves, or asks for the attacks on a square. */
  readonly name: "solve" | "optima" | "generate" | "read" | "check" | "size" | "export" | "explore";
  /** Text. Any other input is among the options. */
  readonly input?: string | Uint8Array;
  /** An object in JSON. */
  readonly options: string;
  readonly squares?: readonly number[];
}

/**
 * No message reaches a worker while it is inside the library, so it holds a lease that it can test without yielding:
 * shared memory that is set to 1, or, since that needs headers that a static host may not send, a blob: URL that is
 * revoked.
 */
export type Lease = Int32Array | string;

export interface Request extends Call {
  readonly isWatched: boolean;
  readonly lease: Lease | undefined;
}

/** Of a level in JSON, in bytes of UTF-8 after any byte-order mark. */
export interface Place {
  readonly start: number;
  readonly end: number;
}

export interface Fault {
  readonly message: string;
  readonly line: number;
  readonly column: number;
}

export type News =
  | { readonly kind: "progress"; readonly value: Progress }
  | { readonly kind: "solution"; readonly value: Result }
  | { readonly kind: "level"; readonly value: unknown; readonly place?: Place }
  | { readonly kind: "fault"; readonly value: Fault; readonly place: Place }
  | { readonly kind: "note"; readonly value: { readonly text: string; readonly line: number } };

export type Outcome =
  | { readonly kind: "done"; readonly value: unknown }
  | { readonly kind: "refused"; readonly message: string; readonly line?: number; readonly column?: number }
  /** The worker may be in any state, and is not used again. */
  | { readonly kind: "failed"; readonly message: string };

export type Reply = News | Outcome | { readonly kind: "deaf" };

export interface Host {
  readonly isWatched: boolean;
  hear(news: string): void;
  mustStop(): boolean;
}

/** Both answer in JSON. */
export interface Library {
  call(request: string, input: string | Uint8Array | undefined, host: Host): string;
  explore(isTaps: boolean, level: string | Uint8Array, squares: readonly number[]): string;
}
