// Codex and opencode set up a SQLite file as they start, and of two that start at once, one may die.
import { setTimeout } from "node:timers/promises";

// One that hangs must not hold the others up for long.
const longestTurnMs = 20_000;

let earlierTurns: Promise<unknown> = Promise.resolve();

/** Waits for the starts before this one. Call the result once the program has started or ended. */
export async function takeTurnToStart(): Promise<() => void> {
  const ended = new AbortController();
  const turn = earlierTurns;
  earlierTurns = turn
    .then(() => setTimeout(longestTurnMs, undefined, { signal: ended.signal, ref: false }))
    .catch(() => {});
  await turn;
  return () => ended.abort();
}
