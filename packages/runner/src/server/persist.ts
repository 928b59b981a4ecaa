import { setTimeout } from "node:timers/promises";
import { ApiError, isServerFault, Unreachable } from "@cuebox/client/client";

const longestPauseMs = 2000;
// A server that is ready and fails a call each time must not hold a run for ever.
const mostServerFaults = 8;

/** Calls until the server answers, however long it is away. A refusal is thrown. */
export async function persist<Result>(
  call: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  let faults = 0;
  for (let pauseMs = 100; ; pauseMs = Math.min(pauseMs * 2, longestPauseMs)) {
    try {
      return await call();
    } catch (error) {
      signal.throwIfAborted();
      const passes =
        error instanceof Unreachable ||
        (error instanceof ApiError && error.retryAfterMs !== undefined) ||
        (isServerFault(error) && ++faults < mostServerFaults);
      if (!passes) throw error;
      if (error instanceof Unreachable) faults = 0;
      if (error instanceof Unreachable && error.wasConnected) pauseMs = 100;
    }
    await setTimeout(pauseMs, undefined, { signal });
  }
}
