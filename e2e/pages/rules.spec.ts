import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { expect, test } from "../browser/fixtures.ts";

const prompt = "Which logger do we use?";

test("a decision is sent, made a rule and recalled", async ({
  page,
  inbox,
  api,
  server,
  tenant,
  project,
  stored,
}) => {
  async function ask() {
    const { key } = await api.mutate("ticketCreate", { project, title: "More work" }, "{ key }");
    const agent = await connectAgent(overHttp(server.url, tenant.token), key);
    return { ...(await agent.ask(prompt)), agent, ticket: key };
  }
  const first = await ask();
  await api.mutate("questionAnswer", { question: first.id, text: "pino" });
  const second = await ask();

  await inbox.open(prompt);
  await expect(inbox.dock.getByRole("region", { name: "Decided before" })).toContainText("pino");
  await inbox.press("f");
  expect(await second.agent.answerTo(second)).toBe("pino");
  await expect(page.getByRole("heading", { name: "Answered more than once" })).toBeVisible();
  await expect(inbox.receipts).toContainText("Make it a rule");
  await inbox.press("Shift+S", "Shift+S");
  await expect(inbox.receipts).toContainText("Standing rule");
  const third = await ask();
  expect((await stored(third)).answer.text).toBe("pino");
  await api.mutate("ticketMove", { ticket: second.ticket, state: "DONE" });

  await page.getByRole("link", { name: "The planner's" }).click();
  await expect(page.getByText("A standing rule answered")).toBeVisible();
  await page.getByRole("link", { name: "The rule" }).click();
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByRole("textbox", { name: "Text" }).fill("winston");
  await page.getByRole("button", { name: /^Save/ }).click();
  await page.getByRole("button", { name: "Send 3 corrections" }).dblclick();

  await expect(page.getByRole("region", { name: "Relied on by" })).not.toContainText("Was told");
  for (const asked of [first, second, third])
    expect((await stored(asked)).answer.text).toBe("winston");
  const { changesets } = await api(
    `{ project(key: "${project}") { changesets { nodes { id } } } }`,
  );
  expect(changesets.nodes).toHaveLength(1);
  await api.mutate("changesetReject", { changeset: changesets.nodes[0].id });
  await page.getByRole("button", { name: "End the standing rule" }).click();
  await expect(page.getByRole("button", { name: "Make it a standing rule" })).toBeVisible();
});

test("twins out of sight are not answered, and their key ticks no similar question", async ({
  page,
  inbox,
  api,
  tenant,
  project,
  server,
  stored,
}) => {
  const suggested_answers = ["Yes", "No"];
  async function ask(words, context) {
    const { key } = await api.mutate("ticketCreate", { project, title: "Work" }, "{ key }");
    const agent = await connectAgent(overHttp(server.url, tenant.token), key);
    return agent.ask(words, { context, suggested_answers }).finally(() => agent.mcp.close());
  }
  const upgrade = "Should I upgrade the code formatter in the web package?";
  const twins = [];
  async function openWith(count) {
    while (twins.length < count) twins.push(await ask(upgrade, `Reason ${twins.length}`));
    const live = api.subscribe(`subscription { question(id: "${twins[0].id}") { twins { id } } }`);
    await live.until((question) => question.twins.length === count - 1).finally(live.close);
    await page.goto(`/inbox/${twins[0].id}`);
    await inbox.shows(upgrade);
  }
  const opposite = await ask(upgrade.replace("upgrade", "downgrade"));
  await openWith(2);
  const similar = page.getByRole("checkbox", { name: "downgrade" });
  await expect(similar).toBeVisible();
  await inbox.press("m");
  await expect(inbox.dock).toContainText("goes to 1 of 2 tickets");
  await expect(similar).not.toBeChecked();

  await openWith(9);
  await expect(inbox.dock).toContainText(/goes to [2-8] of 9 tickets.*Reason 1/);
  await inbox.press("m");
  await expect(inbox.dock).toContainText("goes to 9 tickets");
  await expect(inbox.dock).toHaveAttribute("aria-busy", "false");
  await inbox.press("m", "1");

  await expect.poll(async () => (await stored(twins[0])).status).toBe("ANSWERED");
  for (const left of [twins[1], opposite]) expect((await stored(left)).status).toBe("OPEN");
  await page.goto(`/inbox/${twins[1].id}`);
  const decided = inbox.dock.getByRole("region", { name: "Decided before" });
  await expect(decided).toContainText("Its context: Reason 0");
  await decided.getByRole("checkbox").uncheck();
  await decided.getByRole("checkbox").check();
  await inbox.shows(upgrade);
  await inbox.press("2");
  const current = `{ project(key: "${project}") { knowledgeSearch(query: "formatter") { gist } } }`;
  await expect.poll(async () => (await api(current)).knowledgeSearch).toEqual([{ gist: "No" }]);
});

test("a draft on a withdrawn twin moves to those that are left", async ({
  page,
  inbox,
  api,
  tenant,
  project,
  server,
  stored,
}) => {
  const twins = [];
  while (twins.length < 3) {
    const { key } = await api.mutate("ticketCreate", { project, title: "Work" }, "{ key }");
    const agent = await connectAgent(overHttp(server.url, tenant.token), key);
    twins.push({ ...(await agent.ask(prompt)), agent });
  }
  const withdraw = ({ agent, key }) => agent.call("record_open_questions", { withdraw: [key] });
  await inbox.open(prompt);
  await expect(inbox.queue).toContainText("3 tickets");
  await inbox.write("Use");

  await withdraw(twins[0]);
  await expect(inbox.alert("This question was withdrawn")).toBeVisible();
  await page.keyboard.type(" pino");
  await expect(inbox.queue).toContainText("2 tickets");
  await inbox.queue.getByRole("link", { name: prompt }).click();
  await expect(inbox.dock).toContainText("goes to 2 tickets");
  await expect(inbox.editor).toHaveValue("Use pino");

  // Also if the page is closed at the time.
  await page.goto("about:blank");
  await withdraw(twins[1]);
  await inbox.open(prompt);
  await expect(inbox.editor).toHaveValue("Use pino");
  await inbox.sendButton.click();
  await expect.poll(async () => (await stored(twins[2])).answer?.text).toBe("Use pino");
  await Promise.all(twins.map(({ agent }) => agent.mcp.close()));
});
