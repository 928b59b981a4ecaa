import { setTimeout } from "node:timers/promises";

// As the bridge's. Any less, and repeats alone could swamp a busy server.
const patienceMs = 20_000;
const settledCodes = new Set(["CONFLICT", "INVALID", "FORBIDDEN", "NOT_FOUND", "UNAUTHENTICATED"]);

export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Tries again after an outage or a silence, as a client must. A refusal is final. */
export async function persist(attempt, patience = patienceMs) {
  for (;;) {
    const ended = new AbortController();
    const silence = setTimeout(patience, undefined, { signal: ended.signal }).then(() => {
      throw new Error("No reply");
    });
    try {
      return await Promise.race([attempt(), silence]);
    } catch (error) {
      if (settledCodes.has(error.code)) throw error;
      await setTimeout(300 + Math.random() * 1500);
    } finally {
      ended.abort();
    }
  }
}

/** Resolves with the first truthy value that `look` gives. */
export async function eventually(look) {
  for (;;) {
    const found = await persist(look);
    if (found) return found;
    await setTimeout(500);
  }
}
