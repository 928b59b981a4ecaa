import { connectApi } from "@cuebox/testing/api";
import { createProject } from "../support/project.ts";
import { standInRunner } from "../support/stand-in-runner.ts";
import { startBranch, withHumanReview } from "../support/work.ts";
import { launchBrowser, newPage, timeKey } from "./browser.ts";
import { percentile, report, serveForBench } from "./measure.ts";

const ROUNDS = 5;

function sources(fileCount, lineCount, word) {
  const lines = Array.from(
    { length: lineCount },
    (_, line) => `export const ${word}${line} = call("${word}", { size: ${line} }); // A remark\n`,
  );
  const paths = Array.from({ length: fileCount }, (_, file) => `src/part-${file + 100}.ts`);
  return Object.fromEntries(paths.map((path) => [path, `// ${path}\n${lines.join("")}`]));
}

/** Each has 10,000 removed lines and 10,000 added ones. */
const shapes = { "200 files": [200, 50], "1 file": [1, 10_000] };

async function measure(page, fileCount) {
  await page.goto("/inbox");
  await page.locator("article h1").waitFor();
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        window.longest = Math.max(window.longest, duration);
    }).observe({ entryTypes: ["longtask"] });
  });
  const opens = await timeKey(page, "j", "[aria-label=Branch] fieldset");
  await page.locator(".hljs-keyword").first().waitFor();
  // Halfway by keys, and then all of it by scrolling.
  for (let file = 0; file < fileCount; file += 2) await page.keyboard.press("l");
  await page.keyboard.press("i");
  await page.keyboard.type("A comment, typed with half of the files built");
  await page.evaluate(async () => {
    const article = document.querySelector("article");
    for (let top = article.scrollHeight; top > 0; top -= 2000) {
      article.scrollTop = top;
      await window.afterPaint();
    }
  });
  await page.keyboard.press("Escape");
  await page.keyboard.press("k");
  await page.getByRole("heading", { name: "First" }).waitFor();
  await page.evaluate(() => window.afterPaint());
  return { opens, longest: await page.evaluate(() => window.longest) };
}

/** From the key that opens a review until its diff is painted, with nothing cached, and the longest task while it is read. */
export async function diff() {
  const browser = await launchBrowser();
  for (const [name, shape] of Object.entries(shapes)) {
    const server = await serveForBench();
    const { project, ticket, token } = await createProject(server.api);
    await server.api.mutate("projectUpdate", { project, pipelines: withHumanReview });
    await connectApi(server.url, token).mutate(
      "agentQuestionsRecord",
      { ticket, questions: [{ prompt: "First" }] },
      "{ askedKeys }",
    );
    const runner = await standInRunner(server.api, project);
    const work = startBranch(sources(...shape, "before"))(sources(...shape, "after"));
    await (await runner.start("Rename it all")).finish(work);

    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const page = await newPage(browser, server);
      rounds.push(await measure(page, shape[0]));
      await page.context().close();
    }
    const all = (figure) => rounds.map((round) => round[figure]);
    const size = `${(work.diff.patch.length / 1e6).toFixed(1)} MB`;
    report(
      `Opening a diff of 20,000 lines in ${name}`,
      percentile(all("opens"), 0.5),
      1000,
      " ms",
      size,
    );
    report("Longest block of the page by it", Math.max(...all("longest")), 200, " ms");
    runner.close();
    await server.stop();
  }
  await browser.close();
}
