import { connectApi } from "@cuebox/testing/api";
import { chromium } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { signIn } from "../browser/fixtures.ts";
import { expectPage, InboxPage } from "../browser/inbox-page.ts";
import { findOrInstallChromium } from "../support/chromium.ts";
import { serve } from "../support/command.ts";
import { untilEmbedded, withModel } from "../support/model.ts";
import { createProject } from "../support/project.ts";

/** A model wrote them. Each matter has one right answer, and some are look-alikes of each other. */
const matters = [
  [
    "Should timestamps be stored in UTC?",
    "Do we save timestamps as UTC?",
    "Is UTC right for storing timestamps?",
    "Do you want timestamps persisted in UTC?",
    "OK to store the timestamps in UTC?",
  ],
  [
    "Can I drop the old_price column?",
    "Is it OK to remove the old_price column?",
    "May I delete the column old_price?",
    "Any objection to dropping old_price?",
  ],
  [
    "Should I keep the old_price column?",
    "Do we retain the old_price column?",
    "Do you want the old_price column kept?",
    "Should the column old_price be preserved?",
  ],
  [
    "Can I run the migration on staging?",
    "Is it fine to run the migration against staging?",
    "May I execute the migration in staging?",
    "OK to migrate staging now?",
  ],
  [
    "Can I run the migration on production?",
    "Is it fine to run the migration against prod?",
    "May I execute the migration in production?",
    "Do you want the migration run in production?",
  ],
  [
    "Should the server listen on port 8080?",
    "Is port 8080 right for the server?",
    "Do we use port 8080 for the server?",
    "Can the server use port 8080?",
  ],
  [
    "Should the server listen on port 3000?",
    "Is port 3000 right for the server?",
    "Do we use port 3000 for the server?",
    "Can the server use port 3000?",
  ],
  [
    "Which logging library should I use?",
    "What library do we use for logging?",
    "Which package do you prefer for logging?",
    "What is the preferred logging library?",
    "Which library should handle the logging?",
  ],
  [
    "How long should invoices be retained?",
    "What is the retention period for invoices?",
    "For how long do we keep invoices?",
    "How long must an invoice be stored?",
  ],
  [
    "Should the search ignore case?",
    "Do you want search to ignore letter case?",
    "Is case ignored in search?",
    "Should searching ignore the case?",
  ],
  [
    "Where should the unit tests live?",
    "Where do I put unit tests?",
    "Which directory should hold the unit tests?",
    "In which folder do the unit tests go?",
  ],
  [
    "Should error messages be translated?",
    "Do I need to translate the error messages?",
    "Do we localize error messages?",
    "Must error messages be localised?",
  ],
];

test("fifty questions on twelve matters are cleared with twenty keys, and each agent gets its own matter's answer", async () => {
  const server = await serve({ env: withModel });
  const browser = await chromium.launch({ executablePath: findOrInstallChromium() });
  onTestFinished(() => Promise.all([browser.close(), server.stop()]));
  const { api } = server;
  const { project, token } = await createProject(api);
  await untilEmbedded(server, project);
  await api.mutate("viewerUpdate", { undoSeconds: 600 });
  const agent = connectApi(server.url, token);
  const asked = matters.flatMap((prompts, matter) => prompts.map((prompt) => ({ prompt, matter })));
  async function ask(one) {
    const { key: ticket } = await api.mutate("ticketCreate", { project, title: "Work" }, "{ key }");
    const questions = [
      {
        prompt: one.prompt,
        suggestedAnswers: [{ label: `Answer ${one.matter}.` }, { label: "A slip" }],
      },
    ];
    await agent.mutate("agentQuestionsRecord", { ticket, questions }, "{ askedKeys }");
    return Object.assign(one, { ticket });
  }
  for (const one of asked) await ask(one);
  // Twins are matched in the order of asking, so the last two show when all are.
  const marks = [await ask({ prompt: "Is that all?" }), await ask({ prompt: "Is that all?" })];
  const last = api.subscribe(
    `subscription { ticket(key: "${marks[1].ticket}") { questions { twins { id } } } }`,
  );
  await last.until(({ questions }) => questions[0].twins.length > 0).finally(last.close);
  await api.mutate("ticketsMove", {
    tickets: marks.map(({ ticket }) => ticket),
    state: "CANCELLED",
  });

  const context = await browser.newContext({
    baseURL: server.url,
    viewport: { width: 1440, height: 900 },
  });
  await signIn(context, api);
  const inbox = new InboxPage(await context.newPage());
  const rows = (await api("{ inbox(groupTwins: true) { nodes { prompt } } }")).nodes.map(
    ({ prompt }) => prompt,
  );
  let keys = 0;
  const press = (key) => (keys++, inbox.press(key));
  await inbox.open(rows[0]);
  await expectPage(inbox.page.getByRole("group", { name: "Twins" })).toContainText(
    matters.find((prompts) => prompts.includes(rows[0]))[1],
  );
  await press("2");
  await inbox.shows(rows[1]);
  await press("u");
  await expectPage(inbox.page.getByRole("group", { name: "Twins" })).toContainText(
    matters.find((prompts) => prompts.includes(rows[0]))[1],
  );
  const counts = api.subscribe("subscription { inboxCounts { waitingForHuman } }");
  await expectPage(inbox.receipts).not.toContainText("Taking back");
  await counts.until(({ waitingForHuman }) => waitingForHuman === 50).finally(counts.close);
  await api.mutate("viewerUpdate", { undoSeconds: 0 });
  await inbox.open(rows[0]);
  for (const prompt of rows) {
    await inbox.shows(prompt);
    await press("1");
  }
  await expectPage(inbox.heading).toHaveText("Nothing is waiting for you");
  console.log(`${asked.length} questions took ${keys} keys.`);
  expect([asked.length, keys <= 20]).toEqual([50, true]);

  for (const { ticket, prompt, matter } of asked) {
    const live = agent.subscribe(
      `subscription { ticket(key: "${ticket}") { questions { answer { text } } } }`,
    );
    const [{ answer }] = (
      await live.until(({ questions }) => questions[0].answer).finally(live.close)
    ).questions;
    expect(answer.text.endsWith(`Answer ${matter}.`), `${prompt} ${answer.text}`).toBe(true);
    if (!rows.includes(prompt)) expect(matters[matter]).toContain(/“(.*)”/.exec(answer.text)[1]);
  }
  const { knowledge } = await api(`{ project(key: "${project}") { knowledge { nodes { id } } } }`);
  expect(knowledge.nodes).toHaveLength(rows.length);

  await ask({ prompt: "Do we store our timestamps in UTC?", matter: 0 });
  await expectPage(inbox.page.getByRole("region", { name: "Decided before" })).toContainText(
    "Answer 0.",
  );
});
