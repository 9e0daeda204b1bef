// The best that is known about each board. A later search can only improve it.
import type { Result } from "../../package/types.js";
import type { Board } from "./board.js";
import { keyOf } from "./level.js";

export interface Answer {
  readonly status: Result["status"];
  /** Why a search stopped. A search that only gave way to another board has none, and goes on when it can. */
  readonly reason?: string;
  /** The minimum lies from `lower` to `upper`, which the marked moves reach. Under weights both are costs. */
  readonly lower: number;
  readonly upper: number;
  /** The solution or the witness: `.`, `X` or a digit for each move or tile. */
  readonly marks: string;
}

export const marksOf = (rows: readonly string[]) => rows.join("").replaceAll("0", ".");

export function answerOf(result: Result): Answer {
  if (result.status === "unsolvable")
    return { status: "unsolvable", lower: 0, upper: 0, marks: marksOf(result.witness) };
  const { status, stop_reason: reason, cost, cost_bound, count, lower_bound, solution } = result;
  return { status, reason, lower: cost_bound ?? lower_bound ?? 0, upper: cost ?? count, marks: marksOf(solution) };
}

/** Null for a board with no solution, and undefined without a proof. */
export function minimumOf(answer: Answer | undefined): number | null | undefined {
  return answer?.status === "optimal" ? answer.upper : answer?.status === "unsolvable" ? null : undefined;
}

export const isSettled = (answer: Answer | undefined) => answer && (answer.status !== "stopped" || !!answer.reason);

function merged(known: Answer | undefined, found: Answer): Answer {
  if (known?.status !== "stopped") return known ?? found;
  if (found.status !== "stopped") return found;
  const { upper, marks } = known.upper <= found.upper ? known : found;
  const lower = Math.max(known.lower, found.lower);
  return { status: lower === upper ? "optimal" : "stopped", reason: found.reason, lower, upper, marks };
}

const mostKept = 300;

export class Answers {
  /** The latest last. */
  readonly #byKey: Map<string, Answer>;

  constructor(entries: Iterable<[string, Answer]> = []) {
    this.#byKey = new Map(entries);
  }

  of(board: Board): Answer | undefined {
    return this.#byKey.get(keyOf(board));
  }

  record(board: Board, found: Answer): void {
    const key = keyOf(board);
    const best = merged(this.#byKey.get(key), found);
    this.#byKey.delete(key);
    this.#byKey.set(key, best);
    if (this.#byKey.size <= mostKept) return;
    // What a user has waited for goes last.
    const entries = [...this.#byKey];
    const [oldest = ""] = entries.slice(0, -1).find(([, answer]) => !answer.reason) ?? entries[0] ?? [];
    this.#byKey.delete(oldest);
  }

  latestFirst(): [string, Answer][] {
    return [...this.#byKey].reverse();
  }
}
