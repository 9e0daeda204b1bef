// A worker's loop: one call at a time.
import type { Lease, Library, Reply, Request } from "./calls.js";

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
      const tell = (kind: string, value: unknown) => reply({ kind, value } as Reply);
      reply(library.run(call, { isWatched, tell, mustStop: () => lease !== undefined && !isDeaf && !holds(lease) }));
    } catch (error) {
      reply({ kind: "failed", message: `the solver failed (${error})` });
    }
  };
}
