import { expect } from "../browser/fixtures.ts";
import { pushOrder } from "../browser/network.ts";
import { test } from "../browser/runner-fixtures.ts";
import { cartWork, withHumanReview } from "../support/work.ts";

test.beforeEach(({ api, project }) =>
  api.mutate("projectUpdate", { project, pipelines: withHumanReview }),
);

const verdicts = (api, key) =>
  api(`{ ticket(key: "${key}") { reviews { approved commit comments { path line side text } } } }`);

async function commentOnTicketPage(page, text) {
  await page.getByRole("button", { name: "Show the diff" }).click();
  await page.getByRole("button", { name: "Comment on added line 7" }).click();
  await page.keyboard.type(text);
}

test("line comments are written by keyboard, outlive a reload and an undo, and lead the next round", async ({
  page,
  inbox,
  api,
  runner,
  setUndoSeconds,
}) => {
  const [first, second] = cartWork();
  const run = await runner.start("Cart");
  await run.call("record_assumption", { assumption: "Prices are in cents" });
  await run.finish(first);
  const prompt = `Do you approve the work on ${run.key}?`;
  const file = (name) => page.getByRole("group", { name, exact: true });
  await setUndoSeconds(600);
  await inbox.open(prompt);

  await expect(page.getByRole("region", { name: "What it rests on" })).toContainText("in cents");
  await expect(file("logo.png")).toContainText("Binary");
  await expect(file("notes.md")).toContainText(/old notes.md → notes.md.*Renamed/);
  await expect(file("package-lock.json")).toContainText("Generated");
  await expect(file("package-lock.json")).not.toContainText("lockfileVersion");
  await inbox.press("l", "l", "l", "z");
  await expect(file("package-lock.json")).toContainText("lockfileVersion");
  await inbox.press("l", "i");
  await page.keyboard.type("1 was a count");
  await inbox.press("Escape", "Shift+J", "i");
  await page.keyboard.type("Times the count");
  await expect(file("src/cart.ts")).toContainText("// <img src=x>");
  await expect(file("src/cart.ts").locator(".hljs-keyword").first()).toHaveText("export");
  await expect(file("src/zones.sql")).toContainText("Too long");

  await page.reload();
  await inbox.shows(prompt);
  const comment = page.getByRole("textbox", { name: "Comment on src/cart.ts:7", exact: true });
  await expect(comment).toHaveValue("Times the count");
  await inbox.press("1");
  await expect(page.getByRole("dialog")).toContainText("Approve without your 2 line comments?");
  await inbox.press("Escape", "2");
  await expect(inbox.receipts).toContainText("sends in");
  await inbox.press("u");
  await expect(comment).toHaveValue("Times the count");

  await setUndoSeconds(0);
  await page.reload();
  await inbox.shows(prompt);
  await inbox.press("2");
  const comments = [
    { path: "src/cart.ts", line: 7, side: "OLD", text: "1 was a count" },
    { path: "src/cart.ts", line: 7, side: "NEW", text: "Times the count" },
  ];
  const asked = { approved: false, commit: first.head, comments };
  await expect.poll(() => verdicts(api, run.key)).toEqual({ reviews: [asked] });

  await (await runner.claim()).finish(second);
  await inbox.shows(prompt);
  await expect(page.getByRole("region", { name: "The last review" })).toContainText(
    /asked for changes.*sum \+= priceOf\(item\).*Times the count/,
  );
  await expect(file("src/cart.ts")).toContainText("item.count");
  await expect(file("logo.png")).toHaveCount(0);
  await inbox.press("v");
  await expect(file("logo.png")).toBeVisible();
  await inbox.press("1");
  await expect
    .poll(() => verdicts(api, run.key))
    .toEqual({ reviews: [asked, { approved: true, commit: second.head, comments: [] }] });
});

test("a comment outlives its review, and a double press approves only one", async ({
  page,
  inbox,
  api,
  runner,
}) => {
  const [first, second] = cartWork();
  const run = await runner.start("Cart");
  await run.finish(first);
  const prompt = `Do you approve the work on ${run.key}?`;
  const pushFirst = await pushOrder(page);
  await inbox.open(prompt);
  await inbox.press("l", "l", "l", "l", "i");
  // As when its window goes to the back. Headless Chromium has no such thing.
  await page.locator(":focus").dispatchEvent("focusout");
  await page.keyboard.type("1 was");
  const pushTheRest = pushFirst("Review");
  await api.mutate("ticketMove", { ticket: run.key, state: "NEEDS_REVISION" });
  const revision = await runner.claim();
  await revision.call("record_assumption", { assumption: "Counts are whole" });
  await revision.finish(second);
  // Once the page shows this, it has heard of the next review.
  const { assumptions } = await api(`{ ticket(key: "${run.key}") { assumptions { id } } }`);
  await api.mutate("assumptionConfirm", { assumption: assumptions[0].id });
  await expect(page.getByRole("region", { name: "What it rests on" })).toContainText("Confirmed");
  pushTheRest();
  await expect(inbox.dock).toContainText("Your draft is kept for the next review.");
  await page.keyboard.type(" a count");
  await inbox.press("Escape", "j");
  await expect(inbox.dock).toContainText("1 line comment will go");
  await expect(page.getByRole("textbox", { name: "src/cart.ts:7" })).toHaveValue("1 was a count");

  const other = await runner.start("Tax");
  await other.finish(first);
  await expect(inbox.queue).toContainText("Tax");
  await inbox.shows(prompt);
  await page.evaluate(() => {
    // The slip comes just as the next diff is painted.
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[aria-label=Branch]")?.textContent.includes("<img")) return;
      observer.disconnect();
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: "1", code: "Digit1", bubbles: true }),
      );
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await inbox.press("2");
  await inbox.shows(`Do you approve the work on ${other.key}?`);
  await expect
    .poll(() => verdicts(api, run.key))
    .toMatchObject({ reviews: [{ commit: second.head, comments: [{ text: "1 was a count" }] }] });
  expect(await verdicts(api, other.key)).toEqual({ reviews: [] });
});

test("work cannot be approved before its diff is shown", async ({ page, inbox, api, runner }) => {
  const run = await runner.start("Cart");
  await run.finish(cartWork()[0]);
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route("/graphql", (route) =>
    route.request().postData().includes("query Patch") ? hold(route) : route.continue(),
  );
  await page.goto("/inbox");
  const patch = await held;
  await inbox.press("1", "i");
  await page.keyboard.type("1 more thing");
  await patch.continue();

  await inbox.shows(`Do you approve the work on ${run.key}?`);
  await expect(inbox.editor).toHaveValue("1 more thing");
  expect(await verdicts(api, run.key)).toEqual({ reviews: [] });
});

test("a ticket's page takes line comments too, and shows a comment's receipt", async ({
  page,
  api,
  runner,
}) => {
  const [work] = cartWork();
  const run = await runner.start("Cart");
  await page.goto(`/tickets/${run.key}`);
  await page.getByRole("textbox", { name: "Write a comment" }).fill("Mind the tax");
  await page.keyboard.press("Control+Enter");
  const receipt = page.getByRole("region", { name: "Comments" }).getByRole("status");
  await expect(receipt).toHaveText("The agent gets it when its turn ends.");
  await run.finish(work);
  await expect(receipt).toHaveText("✓ The agent has it.");

  await commentOnTicketPage(page, "Times the count");
  await page.getByRole("button", { name: "Send 1 answer" }).click();
  await expect
    .poll(() => verdicts(api, run.key))
    .toMatchObject({ reviews: [{ commit: work.head, comments: [{ line: 7 }] }] });
});

test("a line comment stays in sight when someone else approves", async ({ page, api, runner }) => {
  const run = await runner.start("Cart");
  await run.finish(cartWork()[0]);
  await page.goto(`/tickets/${run.key}`);
  await commentOnTicketPage(page, "Times the count");
  await page.keyboard.press("Escape");
  const { questions } = await api(`{ ticket(key: "${run.key}") { questions { id revision } } }`);
  const [{ id, revision }] = questions;
  await api.mutate("questionAnswer", { question: id, revision, action: "Approve" });

  await expect(page.getByRole("region", { name: "Drafts that were not sent" })).toContainText(
    /src\/cart.ts:7.*Times the count/,
  );
  await page.goto(`/inbox/${id}`);
  await expect(
    page.getByText("This question has been answered. Your draft is kept."),
  ).toBeVisible();
});

test("on a ticket's page, a line comment moves to the next review once it is written", async ({
  page,
  api,
  runner,
}) => {
  const [first, second] = cartWork();
  const run = await runner.start("Cart");
  await run.finish(first);
  await page.goto(`/tickets/${run.key}`);
  await commentOnTicketPage(page, "Times");
  await api.mutate("ticketMove", { ticket: run.key, state: "NEEDS_REVISION" });
  await (await runner.claim()).finish(second);
  await expect(page.getByRole("heading", { name: "Do you approve the work" })).toHaveCount(2);
  await page.keyboard.type(" the count");
  await page.keyboard.press("Escape");

  await expect(page.getByRole("region", { name: "Branch" })).toContainText("item.count");
  await page.getByRole("button", { name: "Send 1 answer" }).click();
  await expect
    .poll(() => verdicts(api, run.key))
    .toMatchObject({ reviews: [{ comments: [{ text: "Times the count" }] }] });
});
