import { expect, test, vi } from "vitest";
import { anything, watchPaced } from "./changes.ts";

const clock = vi.hoisted(() => ({ now: 0 }));
vi.mock("node:timers/promises", () => ({ setTimeout: async (ms) => void (clock.now += ms) }));
vi.spyOn(performance, "now").mockImplementation(() => clock.now);

/** `read` makes a change and gives the time until the read that follows it. */
async function startWatching() {
  let publish;
  const feed = { listen: (listener) => ((publish = listener), () => {}) };
  const pauses = { shortestMs: 50, longestMs: 500 };
  const reads = watchPaced(feed, () => true, new AbortController().signal, pauses);
  await reads.next();
  return async function read(lastTookMs = 0) {
    const before = (clock.now += lastTookMs);
    publish(anything);
    await reads.next();
    return clock.now - before;
  };
}

test("a costly read is followed by a longer pause, up to the longest", async () => {
  const read = await startWatching();
  expect([await read(1), await read(40), await read(1000)]).toEqual([50, 160, 500]);
});

test("a burst is followed closely, a lasting stream is not, and a rest mends that", async () => {
  const read = await startWatching();
  const pauses = [];
  for (let count = 0; count < 40; count++) pauses.push(await read());
  expect(new Set(pauses.slice(0, 20))).toEqual(new Set([50]));
  expect(new Set(pauses.slice(30))).toEqual(new Set([200]));
  await read(10_000);
  expect(await read()).toBe(50);
});
