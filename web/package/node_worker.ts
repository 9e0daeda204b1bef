import { readFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import load from "./fewest.js";
import { serve } from "./serve.js";

const loading = load({ wasmBinary: readFileSync(new URL("./fewest.wasm", import.meta.url)) });
parentPort?.on(
  "message",
  serve(loading, (reply) => parentPort?.postMessage(reply)),
);
