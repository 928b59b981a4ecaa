import { setTimeout } from "node:timers/promises";
import { launchBrowser, newPage, timeKey } from "./browser.ts";
import { percentile, report, serveForBench } from "./measure.ts";
import { addCopies, askMany, seedDirectly } from "./seed.ts";

const prompt = "article h1";
const FRAME_MS = 16.7;

async function coldLoad(browser, server) {
  const page = await newPage(browser, server);
  await page.addInitScript((selector) => {
    addEventListener("DOMContentLoaded", () => {
      window.firstQuestion = window.whenPainted(() => document.querySelector(selector));
    });
  }, prompt);
  await page.goto("/inbox");
  const time = await page.evaluate(() => window.firstQuestion);
  await page.context().close();
  return time;
}

/** At ten presses a second. */
async function answer(page, count) {
  const times = [];
  for (let answered = 0; answered < count; answered++) {
    const [time] = await Promise.all([timeKey(page, "1", prompt), setTimeout(100)]);
    times.push(time);
    // If the server falls a whole page behind, the next question opens by itself and takes no key at first.
    await page.locator("[data-answers][aria-busy=false]").waitFor({ state: "attached" });
  }
  return times;
}

async function heapMegabytes(page) {
  await page.getByRole("button", { name: "Undo" }).waitFor({ state: "detached" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("HeapProfiler.collectGarbage");
  return (await devTools.send("Runtime.getHeapUsage")).usedSize / 2 ** 20;
}

export async function keys() {
  const young = await serveForBench();
  await askMany(young, 10_000);
  const server = await seedDirectly(young, (database) =>
    addCopies(database, { open: 9, answered: 0 }),
  );
  const browser = await launchBrowser();
  const loads = [];
  for (let round = 0; round < 10; round++) loads.push(await coldLoad(browser, server));
  report("Cold load to the first question, slowest of 10", Math.max(...loads), 1000, " ms");

  const page = await newPage(browser, server);
  await page.goto("/inbox");
  await page.locator(prompt).waitFor();
  // The page's caches are full by then.
  const early = await answer(page, 400);
  const before = await heapMegabytes(page);
  const times = [...early, ...(await answer(page, 1000))];
  const after = await heapMegabytes(page);
  const what = "With 100,000 open, key to the next question painted";
  report(`${what}, median`, percentile(times, 0.5), FRAME_MS, " ms");
  report(`${what}, p95`, percentile(times, 0.95), 2 * FRAME_MS, " ms");
  const detail = `${after.toFixed(1)} MB against ${before.toFixed(1)} MB`;
  report("The page's heap after 1,000 more answers", after / before, 1.1, "x", detail);
  await browser.close();
  await server.stop();
}
