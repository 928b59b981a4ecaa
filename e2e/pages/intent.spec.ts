// An answer is what its writer meant, and goes to a question that they can see.
import { expect, test } from "../browser/fixtures.ts";

const yesNo = { suggested_answers: ["Yes", "No"], recommended_answer: "Yes" };

test("two answers in a row are both named, and both can be undone", async ({
  inbox,
  agent,
  ticket,
  stored,
  setUndoSeconds,
}) => {
  await setUndoSeconds(600);
  const first = await agent.ask("Keep the old view?", yesNo);
  const second = await agent.ask("Drop the nightly export?", yesNo);
  await agent.ask("Who else?", yesNo);
  await inbox.open("Keep the old view?");
  await inbox.press("2");
  await expect(inbox.receipts).toContainText(`${ticket} · Q1 sends in`);
  await inbox.shows("Drop the nightly export?");
  await inbox.press("2");
  await expect(inbox.receipts).toContainText(
    new RegExp(`Q2 sends in \\d+ s, after ${ticket} · Q1`),
  );

  await inbox.press("u", "u");

  await inbox.shows("Keep the old view?");
  for (const asked of [first, second])
    await expect.poll(async () => (await stored(asked)).status).toBe("OPEN");
});

test("words that begin with Approve send a review back", async ({
  page,
  inbox,
  api,
  agent,
  ticket,
}) => {
  await agent.call("submit_stage_report", { outcome: "done", summary: "Built" });
  await inbox.open(`Do you approve the work on ${ticket}?`);
  await inbox.write("Approve, but only after the test is mended");
  await page.getByRole("button", { name: "Send back" }).click();
  await expect
    .poll(() => api(`{ ticket(key: "${ticket}") { state } }`))
    .toEqual({ state: "NEEDS_REVISION" });
});

test("a pick is ticked beside the words that were typed, and undo follows to another page", async ({
  page,
  inbox,
  agent,
  stored,
  setUndoSeconds,
}) => {
  await setUndoSeconds(600);
  const asked = await agent.ask("Deploy?", yesNo);
  await inbox.open("Deploy?");
  await inbox.press("p");
  await page.keyboard.type("and only on staging");
  await inbox.press("Escape", "1");
  await expect(inbox.editor).toHaveValue("and only on staging");
  await expect(inbox.dock.getByRole("button", { name: "Yes", pressed: true })).toBeVisible();
  await inbox.press("Control+Enter", "g", "d");
  await inbox.shows("Digest");
  await expect(inbox.receipts).toContainText("sends in");
  expect((await stored(asked)).answer.text).toBe("Yes\nand only on staging");
  await inbox.press("u");
  await inbox.shows("Deploy?");
  await expect.poll(() => stored(asked)).toMatchObject({ status: "OPEN" });
});

test("on a narrow screen, no key answers a question that the chat or the queue hides", async ({
  page,
  inbox,
  agent,
}) => {
  await page.setViewportSize({ width: 440, height: 700 });
  const asked = await agent.ask("Hidden?", yesNo);
  await inbox.open("Hidden?");
  await inbox.press("c", "Escape", "1", "Escape");
  await page.getByRole("button", { name: "‹ Queue" }).click();
  await inbox.press("a");
  await page.getByRole("button", { name: "Close the queue" }).click();
  await inbox.press("2");
  expect(await agent.answerTo(asked)).toBe("No");
});

test("picks and words stay apart, and the last single pick is the one that is sent", async ({
  inbox,
  api,
  agent,
}) => {
  const parts = async ({ id }) =>
    (await api(`{ question(id: "${id}") { answer { text picks words } } }`)).answer;
  const single = await agent.ask("Deploy?", yesNo);
  const several = await agent.ask("Where?", {
    multi_select: true,
    suggested_answers: ["EU", "US"],
    recommended_answer: "EU",
  });
  await inbox.open("Deploy?");

  await inbox.write("Note that it is Friday");
  await inbox.press("Escape", "1", "Escape", "2", "Control+Enter");
  await inbox.shows("Where?");
  await inbox.press("2", "a", "a", "Control+Enter");

  await expect
    .poll(() => parts(single))
    .toEqual({
      text: "No\nNote that it is Friday",
      picks: ["No"],
      words: "Note that it is Friday",
    });
  await expect
    .poll(() => parts(several))
    .toEqual({ text: "EU\nUS", picks: ["EU", "US"], words: "" });
});

test("a question that arrives during an amendment takes neither the focus nor a key", async ({
  page,
  inbox,
  agent,
  stored,
}) => {
  const first = await agent.ask("Which branch?", { suggested_answers: ["main"] });
  await inbox.open("Which branch?");
  await inbox.press("1");
  await page
    .getByRole("listitem")
    .filter({ hasText: "Which branch?" })
    .getByRole("button", { name: "Amend" })
    .click();

  const risky = await agent.ask("Force-push?", yesNo);
  await expect(inbox.queue).toContainText("Force-push?");
  await page.keyboard.type(", and a tag");
  await expect(page.getByRole("textbox", { name: "The amended answer" })).toHaveValue(
    "main, and a tag",
  );
  // One letter too many, in the very moment that the question appears.
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      if (document.querySelector("h1").textContent !== "Force-push?") return;
      watcher.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "a" }));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await inbox.press("Control+Enter");

  await inbox.shows("Force-push?");
  expect((await stored(first)).answer.text).toBe("main, and a tag");
  await inbox.press("2");
  expect(await agent.answerTo(risky)).toBe("No");
});

test("the click that brings the window to the front answers nothing", async ({
  page,
  inbox,
  agent,
}) => {
  const asked = await agent.ask("Deploy?", yesNo);
  await inbox.open("Deploy?");
  // A headless window is never behind another, so the events are made here, in a browser's order.
  await page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event("blur"));
    addEventListener("pointerdown", () => dispatchEvent(new Event("focus")), { once: true });
  });

  await inbox.dock.getByRole("button", { name: "Yes" }).click();
  await inbox.press("2");

  expect(await agent.answerTo(asked)).toBe("No");
});

test("an approval that the server takes back is shown, and comes back as it was written", async ({
  page,
  inbox,
  agent,
  ticket,
  setUndoSeconds,
}) => {
  await setUndoSeconds(4);
  await agent.call("submit_stage_report", { outcome: "done", summary: "Built" });
  await inbox.open(`Do you approve the work on ${ticket}?`);
  await expect(page.getByRole("article").getByText("Review", { exact: true })).toBeVisible();
  await inbox.write("ship on Friday");
  await inbox.press("Escape", "1");
  await expect(inbox.receipts).toContainText("sends in");

  await agent.ask("Drop the table too?");

  await inbox.alert("must wait for an answer to Q2").getByRole("link").click();
  await expect(inbox.editor).toHaveValue("ship on Friday");
  await expect(inbox.dock.getByRole("button", { name: "Approve", pressed: true })).toBeVisible();
});

test("a similar question with a draft does not get the same answer", async ({
  page,
  inbox,
  agent,
  stored,
}) => {
  const first = await agent.ask("Should exported files use a semicolon?", yesNo);
  const second = await agent.ask("Should the exported files use a semicolon?", yesNo);
  await page.goto(`/inbox/${second.id}`);
  await inbox.editor.fill("Only for Excel");
  await page.goto(`/inbox/${first.id}`);
  await expect(page.getByText("has a draft")).toBeVisible();

  await inbox.press("m", "1");

  expect(await agent.answerTo(first)).toBe("Yes");
  await expect(inbox.editor).toHaveValue("Only for Excel");
  expect((await stored(second)).status).toBe("OPEN");
});

test("an undone group is offered as similar again", async ({
  page,
  inbox,
  agent,
  setUndoSeconds,
}) => {
  await setUndoSeconds(600);
  await agent.ask("Should exported files use a semicolon?", yesNo);
  await agent.ask("Should the exported files use a semicolon?", yesNo);
  await inbox.open("Should exported files use a semicolon?");
  const similar = page.getByRole("article").getByRole("checkbox");
  await expect(similar).toHaveCount(1);
  await inbox.press("m", "1");
  await expect(inbox.receipts).toContainText("2 answers send");

  await inbox.press("u");

  await expect(similar).toHaveCount(1);
});
