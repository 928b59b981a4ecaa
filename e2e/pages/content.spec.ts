import { gzipSync } from "node:zlib";
import { expect, test } from "../browser/fixtures.ts";

test("a suggestion called other makes no second way to write your own", async ({
  inbox,
  agent,
}) => {
  await agent.ask("Which cache?", { suggested_answers: ["Redis", " other "] });
  await inbox.open("Which cache?");

  await expect(inbox.dock.getByRole("group").getByRole("button")).toHaveText([/Redis/]);
  await expect(inbox.editor).toHaveCount(1);
});

test("literal \\n breaks lines, and a path in a code span is intact", async ({
  page,
  inbox,
  agent,
}) => {
  await agent.ask("Where to?", {
    context: String.raw`Two places:\n\n- ${"`"}C:\new${"`"}\n- the old one`,
  });
  await inbox.open("Where to?");

  await expect(page.getByRole("article").getByRole("listitem")).toHaveText([
    String.raw`C:\new`,
    "the old one",
  ]);
});

test("shell output with NUL bytes and colour codes is readable", async ({ page, inbox, agent }) => {
  await agent.ask("Is this flaky?", { context: "```\n\u001B[1;31mFAIL\u001B[0m cart.test\0\n```" });
  await inbox.open("Is this flaky?");

  await expect(page.getByRole("article").locator("pre")).toHaveText("FAIL cart.test\uFFFD");
});

test("hostile Markdown makes no request and runs no script", async ({
  page,
  inbox,
  agent,
  baseURL,
}) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  // The page's own origin, which its content security policy would let through.
  const bait = `${baseURL}/bait`;
  const prompt = `<img src="${bait}" onerror="document.title='ran'">?`;
  await agent.ask(prompt, {
    context: [
      `![pixel](${bait}.png)`,
      `<script>document.title = "ran"</script>`,
      `<iframe src="${bait}"></iframe><link rel="stylesheet" href="${bait}">`,
      `[click me](javascript:document.title='ran')`,
      "# Not the top heading",
    ].join("\n\n"),
  });
  await inbox.open(prompt);

  const article = page.getByRole("article");
  await article.getByText("click me").click();
  await expect(article).toContainText("<script>");
  await expect(article.locator("img, script, iframe, link, [href^=javascript]")).toHaveCount(0);
  await expect(page).toHaveTitle("(1) Cuebox");
  expect(requested.filter((url) => url.includes("bait"))).toEqual([]);
});

test("the inbox loads at most 250 KB of gzipped JavaScript", async ({ page, inbox, agent }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  await agent.ask("How heavy?", { context: "| a |\n| - |\n| b |" });
  await inbox.open("How heavy?");

  const bytes = (await Promise.all(scripts)).reduce(
    (sum, script) => sum + gzipSync(script).length,
    0,
  );
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(250_000);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a huge context is rendered, and all ten answers can be reached", async ({
    page,
    inbox,
    agent,
  }) => {
    const context = [
      Array.from({ length: 300 }, (_, line) => `Line ${line + 1} of the log`).join("\n"),
      "```diff\n- const limit = 10;\n+ const limit = readLimitFromTheEnvironmentOrFallBackToTheDefault(process.env);\n```",
      "| Plan | Cost |\n| --- | --- |\n| Large | 40 |",
      `\`\`\`json\n${JSON.stringify({ a: { b: { c: [1, { d: "deep" }] } } }, null, 2)}\n\`\`\``,
    ].join("\n\n");
    const labels = Array.from(
      { length: 10 },
      (_, index) => `Plan ${index + 1}: ${"move the data in batches, ".repeat(4)}then check`,
    );
    const asked = await agent.ask("Which plan?", { context, suggested_answers: labels });
    await agent.ask("And when?");
    await inbox.open("Which plan?");

    await expect(page.getByRole("cell", { name: "Large" })).toBeVisible();
    await expect(page.getByRole("article")).toContainText("Line 300 of the log");
    await expect(inbox.heading).toBeInViewport();
    await expect(inbox.sendButton).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

    await page.getByRole("button", { name: "‹ Queue" }).tap();
    await inbox.queue.getByRole("link", { name: "Which plan?" }).tap();
    await inbox.dock.getByRole("button", { name: "Plan 10:" }).tap();
    expect(await agent.answerTo(asked)).toBe(labels[9]);
    await inbox.shows("And when?");
  });
});

test("code has syntax colours, and a long log is all there without widening a phone", async ({
  page,
  inbox,
  agent,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const log = Array.from(
    { length: 2000 },
    (_, line) => `[worker_${line}] *retry* <a@b ${line}`,
  ).join("\n");
  const path = "/very/long".repeat(20);
  await agent.ask("Why?", {
    context: `\`\`\`ts\nconst path = "${path}";\n\`\`\`\n\n${log}\n\n**The end**`,
  });
  await agent.call("record_assumption", { assumption: path });
  await inbox.open("Why?");

  await expect(page.locator(".hljs-keyword")).toHaveText("const");
  await expect(page.locator("strong")).toHaveText("The end");
  await expect(page.getByRole("article")).toContainText("[worker_1999]");
  const scrollsSideways = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("main *")].some(
        (each) =>
          getComputedStyle(each).overflowX === "auto" && each.scrollWidth > each.clientWidth,
      ),
    );
  expect(await scrollsSideways()).toBe(false);
  await page.goto("/assumptions");
  await expect(page.getByText(path)).toBeVisible();
  expect(await scrollsSideways()).toBe(false);
});

test("a table that is too large to lay out is shown whole, as it was written", async ({
  page,
  inbox,
  agent,
}) => {
  const rows = Array.from({ length: 1000 }, (_, row) => `| ${row} | x |`).join("\n");
  await agent.ask("Which row?", {
    context: `| Plan |\n| - |\n| Small |\n\n| a | b |\n| - | - |\n${rows}\n\n**The end**`,
  });
  await inbox.open("Which row?");

  await expect(page.locator("strong")).toHaveText("The end");
  await expect(page.getByRole("cell")).toHaveText(["Small"]);
  await expect(page.getByRole("article")).toContainText("| 999 | x |");
});
