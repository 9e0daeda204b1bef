import { Pool, type StartThread } from "./pool.js";

const start: StartThread = (receive) => {
  // Bundlers look for exactly this form.
  const worker = new Worker(new URL("./browser_worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = () => receive({ kind: "failed", message: "the solver could not be loaded" });
  return { post: (request) => worker.postMessage(request), end: () => worker.terminate() };
};

export const pool = new Pool(start, globalThis.navigator?.hardwareConcurrency ?? 1);
