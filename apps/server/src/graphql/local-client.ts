import { type Client, dataOf, printed } from "@cuebox/client/client";
import type { Caller } from "./context.ts";
import { prepareOperation } from "./run-operation.ts";
import type { Yoga } from "./yoga.ts";

/** The GraphQL client for the bridge at /mcp: the same operations, without the trip over a socket. */
export function createLocalClient(
  yoga: Yoga,
  caller: Caller,
  cancelled: AbortSignal,
  onWait: () => void,
): Client {
  const first: Client["first"] = async (document, variables, aborted) => {
    const signal = aborted ? AbortSignal.any([aborted, cancelled]) : cancelled;
    signal.throwIfAborted();
    const { run } = await prepareOperation(yoga, caller, { query: printed(document), variables });
    const outcome = await run();
    if (!(Symbol.asyncIterator in outcome)) return dataOf(document, outcome);
    onWait();
    const stop = (): void => void outcome.return?.();
    signal.addEventListener("abort", stop);
    try {
      signal.throwIfAborted();
      const { value } = await outcome.next();
      signal.throwIfAborted();
      return dataOf(document, value);
    } finally {
      signal.removeEventListener("abort", stop);
      stop();
    }
  };
  return { request: first, first };
}
