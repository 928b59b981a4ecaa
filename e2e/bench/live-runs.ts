import { setTimeout } from "node:timers/promises";
import { createProject } from "../support/project.ts";
import { standInRunner } from "../support/stand-in-runner.ts";
import { launchBrowser, newPage } from "./browser.ts";
import { percentile, report, reportRatio, serveForBench } from "./measure.ts";

const RUNS = 50;
const SECONDS = 10;

function frameTimes(page) {
  return page.evaluate(async (seconds) => {
    const times = [];
    for (
      let last = await new Promise(requestAnimationFrame), end = last + seconds * 1000;
      last < end;
    ) {
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  }, SECONDS);
}

/** Each of them logs once a second. */
async function talk(runs, stop) {
  for (let number = 0; !stop.aborted; number++) {
    const entries = [
      { number, kind: "REPLY", text: `Step ${number}. ${"More words. ".repeat(200)}${number}` },
    ];
    await Promise.all([
      runs[number % runs.length].send("runLog", { entries }, ""),
      setTimeout(1000 / runs.length),
    ]);
  }
}

async function measure(page, runs) {
  const stopping = new AbortController();
  const talking = runs.length > 0 && talk(runs, stopping.signal);
  const frames = await frameTimes(page);
  stopping.abort();
  await talking;
  return frames;
}

/** The evening's page with 50 runs that all write, against the same page at rest. */
export async function liveRuns() {
  const [browser, server] = await Promise.all([launchBrowser(), serveForBench()]);
  const { project } = await createProject(server.api);
  const runner = await standInRunner(server.api, project, { slots: RUNS });
  await runner.describe({ sandboxed: true });
  const runs = [];
  while (runs.length < RUNS)
    runs.push(await runner.start(`Ticket ${runs.length + 1} of the night`));
  const page = await newPage(browser, server);
  let bytes = 0;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => (bytes += payload.length)),
  );
  await page.goto(`/tonight?project=${project}`);
  const cards = page.getByRole("list", { name: "Live runs" });
  await cards
    .getByRole("listitem")
    .nth(RUNS - 1)
    .waitFor();
  const { y, height } = await cards.boundingBox();
  report("The bottom of the last of 50 runs, in a window of 900", y + height, 900, " px");

  const atRest = await measure(page, []);
  const sent = [];
  let busy;
  for (const talking of [runs.slice(0, 1), runs]) {
    bytes = 0;
    busy = await measure(page, talking);
    sent.push(bytes / SECONDS / 1000);
  }
  reportRatio(
    "A frame while 50 runs write, against none: p95",
    percentile(busy, 0.95),
    percentile(atRest, 0.95),
    2,
  );
  const detail = `${sent[0].toFixed(1)} KB/s against ${sent[1].toFixed(1)} KB/s`;
  report(
    "What is pushed while one run writes, against all 50",
    sent[0] / sent[1],
    0.1,
    "x",
    detail,
  );
  runner.close();
  await Promise.all([browser.close(), server.stop()]);
}
