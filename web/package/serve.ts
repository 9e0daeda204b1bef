// A worker's loop: one call at a time.
import type { Call, Host, Lease, Library, Outcome, Reply, Request } from "./calls.js";

function holds(lease: Lease): boolean {
  if (typeof lease !== "string") return Atomics.load(lease, 0) === 0;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", lease, false);
    // Firefox would try to parse it as XML.
    request.responseType = "text";
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

function run(library: Library, { puzzle, name, input, options, squares = [] }: Call, host: Host): Outcome {
  // The options stay text, since they may hold a large board. The memory's default suits WebAssembly.
  const memory = /[{,]"memory_limit":/.test(options) ? "" : '"memory_limit":512,';
  const request = `{${memory}"command":"${name}","puzzle":"${puzzle}"${options === "{}" ? "" : ","}${options.slice(1)}`;
  const answer =
    name === "explore" ? library.explore(puzzle === "taps", input ?? "", squares) : library.call(request, input, host);
  const value: { error?: string; failed?: boolean; line?: number; column?: number } = JSON.parse(answer);
  if (value.error === undefined) return { kind: "done", value };
  return { kind: value.failed ? "failed" : "refused", message: value.error, line: value.line, column: value.column };
}

/** Returns the handler of requests. */
export function serve(loading: Promise<Library>, reply: (message: Reply) => void): (request: Request) => Promise<void> {
  let urlsWork: boolean | undefined;
  // A host's security policy may forbid such requests altogether, and that must not look like a stop.
  const canTest = (lease: Lease) => {
    if (typeof lease !== "string") return true;
    urlsWork ??= holds(URL.createObjectURL(new Blob(["lease"])));
    return urlsWork;
  };
  // A failure is reported with the first request.
  loading.catch(() => {});
  return async ({ lease, isWatched, ...call }) => {
    try {
      const library = await loading;
      const isDeaf = lease !== undefined && !canTest(lease);
      if (isDeaf) reply({ kind: "deaf" });
      const mustStop = () => lease !== undefined && !isDeaf && !holds(lease);
      reply(run(library, call, { isWatched, hear: (news) => reply(JSON.parse(news)), mustStop }));
    } catch (error) {
      reply({ kind: "failed", message: `the solver failed (${error})` });
    }
  };
}
