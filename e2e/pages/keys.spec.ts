import type { Page } from "@playwright/test";
import { expect, test } from "../browser/fixtures.ts";

const choices = { suggested_answers: ["Keep", "Drop"] };

/** For presses that Playwright's US keyboard cannot make. */
async function pressRaw(page: Page, press: KeyboardEventInit): Promise<void> {
  await page.evaluate((init) => {
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true }));
  }, press);
}

test("keys move through the queue, each question has its URL, and Back works", async ({
  page,
  inbox,
  agent,
  project,
}) => {
  await agent.ask("First?");
  const second = await agent.ask("Second?");
  await agent.ask("Third?");
  await inbox.open("First?");

  await inbox.press("j", "ArrowDown", "k");
  await inbox.shows("Second?");
  await expect(page).toHaveURL(`/inbox/${second.id}`);
  await page.goBack();
  await inbox.shows("Third?");

  await inbox.press("Enter", "j", "Escape", "ArrowUp", "j");
  await expect(inbox.editor).toHaveValue("j");

  await inbox.press("?");
  await expect(page.getByRole("dialog")).toContainText("Undo the last answer");
  await inbox.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.goto(`/inbox?project=${project}`);
  await page
    .getByRole("list", { name: `Project ${project}` })
    .getByRole("link", { name: "Settings" })
    .click();
  await inbox.shows("Settings");
  await inbox.press("g", "t");
  await expect(page).toHaveURL(`/projects/${project}/tickets`);
  await inbox.press("g", "i");
  await inbox.shows("First?");
});

test("j and k cross from one page of the queue to the next", async ({ inbox, agent }) => {
  for (let call = 0; call < 6; call++) {
    const questions = Array.from({ length: 10 }, (_, index) => ({
      prompt: `Number ${call * 10 + index + 1}?`,
      kind: "technical",
      blocking: true,
    }));
    await agent.call("record_open_questions", { questions });
  }
  await inbox.open("Number 1?");
  await expect(inbox.queue).toContainText("Blocking · 60");

  await inbox.queue.getByRole("link", { name: "Number 50?" }).click();
  await inbox.shows("Number 50?");
  await inbox.press("j");
  await inbox.shows("Number 51?");
  await expect(inbox.queue.getByRole("listitem")).toHaveCount(10);
  await inbox.press("k");
  await inbox.shows("Number 50?");
});

test("the Enter that confirms an IME composition sends nothing", async ({ page, inbox, agent }) => {
  const asked = await agent.ask("Which city?");
  await inbox.open("Which city?");
  await inbox.press("r");
  const browser = await page.context().newCDPSession(page);

  await browser.send("Input.imeSetComposition", {
    text: "とうきょう",
    selectionStart: 5,
    selectionEnd: 5,
  });
  await pressRaw(page, { key: "Enter", code: "Enter", isComposing: true });
  await pressRaw(page, { key: "Enter", code: "Enter", isComposing: true, ctrlKey: true });
  await browser.send("Input.insertText", { text: "東京" });

  await expect(inbox.editor).toHaveValue("東京");
  await inbox.press("Control+Enter");
  expect(await agent.answerTo(asked)).toBe("東京");
});

test("keys work on AZERTY and Cyrillic layouts", async ({ page, inbox, agent }) => {
  const first = await agent.ask("Keep the French?", choices);
  const second = await agent.ask("Keep the Russian?", { ...choices, recommended_answer: "Keep" });
  await inbox.open("Keep the French?");

  await pressRaw(page, { key: "é", code: "Digit2" });
  await inbox.shows("Keep the Russian?");
  await pressRaw(page, { key: "ф", code: "KeyA" });

  expect(await agent.answerTo(first)).toBe("Drop");
  expect(await agent.answerTo(second)).toBe("Keep");
});

test("a held key, a modifier and a mistyped sequence answer nothing more", async ({
  page,
  inbox,
  agent,
}) => {
  const first = await agent.ask("Keep one?", choices);
  const second = await agent.ask("Keep two?", { ...choices, recommended_answer: "Keep" });
  await inbox.open("Keep one?");

  await page.keyboard.down("1");
  await inbox.shows("Keep two?");
  await page.keyboard.down("1");
  await page.keyboard.up("1");
  await inbox.press("Alt+1", "Control+a", "g", "1", "2");

  expect(await agent.answerTo(first)).toBe("Keep");
  expect(await agent.answerTo(second)).toBe("Drop");
});

test("single keys can be turned off", async ({ page, inbox, agent }) => {
  const asked = await agent.ask("Keep the keys?", choices);
  await page.goto("/account");
  await page.getByRole("checkbox", { name: "Single-key shortcuts" }).uncheck();
  await inbox.open("Keep the keys?");

  await inbox.press("1");
  await inbox.dock.getByRole("button", { name: "Drop" }).click();

  expect(await agent.answerTo(asked)).toBe("Drop");
});
