import { expect, test as base, withServer } from "../browser/fixtures.ts";
import { calls, hangs, startModel } from "../support/planner.ts";

const test = base.extend({
  model: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from here
    async ({}, use) => {
      const model = await startModel(hangs);
      await use(model);
      await model.close();
    },
    { scope: "worker" },
  ],
  server: [({ model }, use) => withServer({ env: model.env }, use), { scope: "worker" }],
});

// One after the other, so that they share a server.
test.describe.configure({ mode: "default" });

test("a cited answer is listed with its quote, and one key overrules it", async ({
  page,
  inbox,
  api,
  agent,
  project,
  model,
}) => {
  const body = "After the outage we agreed: every service logs with pino. No exceptions.";
  const entry = await api.mutate("knowledgeCreate", {
    project,
    kind: "DECISION",
    title: "Logging",
    body,
  });
  const citations = [{ source: entry.id, quote: "every service logs with pino" }];
  model.script = async ({ messages, tools }) => {
    if (tools.includes("check_support"))
      return calls("check_support", { supported: true, reason: "Plain." });
    return messages.at(-1).role === "tool"
      ? calls("answer_question", { answer: "Use pino.", topic: "technical", citations })
      : calls("read_source", { source: entry.id });
  };
  expect(await agent.answerTo(await agent.ask("Which logger do we use?"))).toBe("Use pino.");

  await page.goto("/answers/planner");
  await expect(page.getByRole("blockquote")).toHaveText(body);
  await expect(page.locator("mark")).toHaveText(citations[0].quote);
  await inbox.press("n");
  await page.getByLabel("The amended answer").fill("Use the console here.");
  await page.getByRole("button", { name: "Send the correction" }).click();
  await expect(page.getByText("In place of: Use pino.")).toBeVisible();
  const { new_answers } = await agent.call("list_open_questions");
  expect(JSON.stringify(new_answers)).toContain("Use the console here.");
});

test("a question is taken over, talked through in its sub-chat, and answered by a human", async ({
  page,
  inbox,
  agent,
  model,
  stored,
}) => {
  model.script = hangs;
  const asked = await agent.ask("Which queue do we use?");
  await inbox.open("Which queue do we use?");
  await expect(inbox.queue.getByRole("list", { name: "With the planner" })).toBeVisible();
  await expect(page).toHaveTitle("Cuebox");
  await page.getByRole("button", { name: "Take it over" }).click();
  await expect(page).toHaveTitle("(1) Cuebox");

  model.script = async ({ messages }) =>
    messages.at(-1).role === "tool"
      ? {}
      : { text: "The database will do.", ...calls("suggest_answer", { answer: "Use a table." }) };
  await inbox.press("c");
  await page.keyboard.type("1 idea: looking into it\n");
  await expect(page.getByRole("log")).toContainText("The database will do.");
  await expect(page.getByRole("log")).toContainText("Use a table.");
  expect((await stored(asked)).status).toBe("OPEN");

  await inbox.press("Escape", "p");
  await expect(inbox.editor).toHaveValue("Use a table.");
  await inbox.press("Control+Enter");
  expect(await agent.answerTo(asked)).toBe("Use a table.");
});
