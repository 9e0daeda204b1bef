// A worker with the library in it, called like a function. One that has ended is replaced at the next call.
import type { Answer, Calls, Reply, Request } from "./library.js";

type Value<Name extends keyof Calls> = Exclude<ReturnType<Calls[Name]>, Error>;

interface Call {
  readonly request: Request;
  readonly resolve: (value: never) => void;
  readonly reject: (error: Error) => void;
}

export class Engine {
  /** Hears from a running `solve`. */
  onReport: (soFar: Answer) => void = () => {};
  #worker: Worker | undefined;
  #ready = false;
  /** Oldest first, which is the order of the replies. */
  #calls: Call[] = [];

  constructor() {
    this.#start();
  }

  /** Whether the worker is still fetching and compiling the library. */
  get loading(): boolean {
    return this.#worker !== undefined && !this.#ready;
  }

  call<Name extends keyof Calls>(name: Name, ...parameters: Parameters<Calls[Name]>): Promise<Value<Name>> {
    return new Promise((resolve, reject) => {
      const request = { name, parameters };
      this.#calls.push({ request, resolve, reject });
      if (this.#ready) this.#worker?.postMessage(request);
      if (!this.#worker) this.#start();
    });
  }

  /** Ends the worker whatever it is doing; the calls that are open fail with this message. */
  end(message: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#ready = false;
    for (const call of this.#calls.splice(0)) call.reject(new Error(message));
  }

  #start(): void {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = () => {
      if (worker === this.#worker) this.end("the solver could not be loaded; check the connection and reload");
    };
  }

  #receive(reply: Reply): void {
    switch (reply.kind) {
      case "ready":
        this.#ready = true;
        for (const call of this.#calls) this.#worker?.postMessage(call.request);
        break;
      case "report":
        this.onReport(reply.soFar);
        break;
      case "result":
        this.#calls.shift()?.resolve(reply.value as never);
        break;
      case "refusal":
        this.#calls.shift()?.reject(new Error(reply.message));
        break;
      case "crash":
        this.end(reply.message);
    }
  }
}

/** For quick calls, which must never wait behind a search. */
export const quickEngine = new Engine();
