// Runs the library away from the page's thread, a request at a time.
//
// No message reaches a worker while it is inside the library, and shared memory needs headers that a static host may
// not send. So a search holds a lease, a blob: URL that it can test without yielding, and the page revokes it to stop.
import load from "./fewest.js";
import type { Board, Library, Reply, Request } from "./library.js";

const reply = (message: Reply) => self.postMessage(message);

function exists(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

// A host's security policy may forbid such requests altogether, and that must not look like a stop.
const leasesWork = exists(URL.createObjectURL(new Blob(["lease"])));

function run(library: Library, { name, parameters }: Request): unknown {
  if (name !== "solve") return Reflect.apply(library[name], library, parameters);
  const [board, lease] = parameters as [Board, string];
  return library.solve(board, (soFar) => {
    reply({ kind: "report", soFar });
    return leasesWork && !exists(lease);
  });
}

function serve(library: Library): void {
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    try {
      const value = run(library, data);
      reply(value instanceof Error ? { kind: "refusal", message: value.message } : { kind: "result", value });
    } catch (error) {
      reply({ kind: "crash", message: `the solver failed (${error})` });
    }
  };
  reply({ kind: "ready" });
}

load().then(serve, (error) => reply({ kind: "crash", message: `the solver could not start (${error})` }));
