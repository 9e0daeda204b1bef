// The package in a browser.
import { pool } from "./browser_pool.js";
import { removalsOf, tapsOf } from "./puzzle.js";

export * from "./types.js";

/** Lights Out: the fewest taps that reach the goal. */
export const taps = tapsOf(pool);
/** Chess pieces: the fewest to remove so that none attacks another. */
export const removals = removalsOf(pool);
