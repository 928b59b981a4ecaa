import type { Clock } from "../../base/clock.ts";

/** Resolves after that long, or as soon as the signal aborts. */
export function pause(clock: Clock, seconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      cancel();
      signal.removeEventListener("abort", end);
      resolve();
    };
    const cancel = clock.after(seconds, end);
    signal.addEventListener("abort", end);
    if (signal.aborted) end();
  });
}

export const backOff = (failures: number): number => Math.min(2 ** failures, 60);

/** The time between two calls to one chat. It keeps within one a second, and fifty a minute. */
export const roundSeconds = 1.25;
