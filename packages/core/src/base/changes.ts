import { setTimeout } from "node:timers/promises";
import type { Database } from "@cuebox/db/database";

export const changeChannel = "cuebox_changes";

export type Ids = string[] | "all";

/** A nudge that says what to read again. It is never the only record of anything. */
export interface Change {
  projects: Ids;
  tickets: Ids;
  credentials: Ids;
  /** The ids of things that change too often, or too privately, to wake a whole project. */
  topics: Ids;
  /** By job name: when it next has work, in milliseconds since the epoch. */
  due: Record<string, number> | "all";
}

export interface ChangeFeed {
  /** Returns a function that stops listening. */
  listen: (listener: (change: Change) => void) => () => void;
}

export const anything: Change = {
  projects: "all",
  tickets: "all",
  credentials: "all",
  topics: "all",
  due: "all",
};

export function includes(ids: Ids, id: string): boolean {
  return ids === "all" || ids.includes(id);
}

export async function listenForChanges(database: Database): Promise<ChangeFeed> {
  const listeners = new Set<(change: Change) => void>();
  const publish = (change: Change): void => {
    for (const listener of listeners) listener(change);
  };
  await database.listen(changeChannel, {
    onMessage: (payload) => publish(JSON.parse(payload)),
    onGap: () => publish(anything),
  });
  return {
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/**
 * Yields at once, then whenever a change that `matters` has come since the last yield. Changes
 * only set a flag, so a slow consumer skips ahead and nothing queues up behind it.
 */
export async function* watch(
  feed: ChangeFeed,
  matters: (change: Change) => boolean,
  signal: AbortSignal,
): AsyncGenerator<void> {
  let changed = true;
  let wake: (() => void) | undefined;
  const onAbort = (): void => wake?.();
  const stopListening = feed.listen((change) => {
    if (!matters(change)) return;
    changed = true;
    wake?.();
  });
  signal.addEventListener("abort", onAbort);
  try {
    while (!signal.aborted) {
      if (changed) {
        changed = false;
        yield;
      } else {
        await new Promise<void>((resolve) => (wake = resolve));
      }
    }
  } finally {
    stopListening();
    signal.removeEventListener("abort", onAbort);
  }
}

const lastingPaceMs = 200;
const readsInBurst = 20;

/**
 * `watch`, with a pause after each read. Within its bounds, the reading takes a fifth of the time at
 * most. A burst of changes is followed closely, and a lasting stream five times a second.
 */
export async function* watchPaced(
  feed: ChangeFeed,
  matters: (change: Change) => boolean,
  signal: AbortSignal,
  { shortestMs = 200, longestMs = 5000 } = {},
): AsyncGenerator<void> {
  // When the reads so far would be over, had they kept to the lasting pace.
  let evenAt = 0;
  for await (const _ of watch(feed, matters, signal)) {
    const startedAt = performance.now();
    yield;
    const now = performance.now();
    evenAt = Math.max(evenAt, startedAt) + lastingPaceMs;
    const beyondBurstMs = evenAt - now - readsInBurst * lastingPaceMs;
    const pause = Math.max(shortestMs, 4 * (now - startedAt), beyondBurstMs);
    await setTimeout(Math.min(pause, longestMs), undefined, { signal }).catch(() => {});
  }
}
