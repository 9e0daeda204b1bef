// The package in Node.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { Pool, type StartThread } from "./pool.js";
import { removalsOf, tapsOf } from "./puzzle.js";

export * from "./types.js";

const start: StartThread = (receive) => {
  // The caller's flags, such as --input-type, may not suit a worker.
  const worker = new Worker(new URL("./node_worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", receive);
  worker.on("error", (error) => receive({ kind: "failed", message: `the solver failed (${error})` }));
  return {
    post: (request) => worker.postMessage(request),
    end: () => void worker.terminate(),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
  };
};

const pool = new Pool(start, availableParallelism());
export const taps = tapsOf(pool);
export const removals = removalsOf(pool);
