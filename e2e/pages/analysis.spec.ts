import { createServer } from "node:http";
import { listenOnLoopback } from "@cuebox/testing/ports";
import { choose, expect, test } from "../browser/fixtures.ts";

test("an analysis goes from its questions to approved tickets", async ({
  page,
  inbox,
  api,
  agent,
  ticket,
  project,
}) => {
  await api.mutate("ticketUpdate", { ticket, type: "ANALYSIS" });
  const report = (outcome) =>
    agent.call("submit_stage_report", { outcome, summary: "The plan is written" });
  const stateIs = (state) => expect(page.getByRole("article").first()).toContainText(state);
  const box = (key) => page.getByRole("group", { name: key, exact: true });
  const plan = page.getByRole("region", { name: "Import plan" });
  await page.goto(`/tickets/${ticket}`);

  const goingAhead = { kind: "technical", blocking: false };
  await agent.call("record_open_questions", {
    questions: [
      {
        prompt: "Which feed is the truth?",
        kind: "product",
        blocking: true,
        suggested_answers: ["Warehouse", "Shop"],
      },
      { ...goingAhead, prompt: "How large a batch?", recommended_answer: "500 rows" },
      { ...goingAhead, prompt: "Keep the shop's prices?", recommended_answer: "Yes" },
    ],
  });
  await agent.call("add_task_document", { title: "Import plan", content: "Read the feed." });
  await report("blocked");
  await stateIs("Waiting for answer");
  await expect(plan).toContainText("Read the feed.");
  await expect(box("Q2")).toContainText(/500 rows\s*Recommended/);
  expect((await box("Q3").boundingBox()).y).toBeLessThan((await plan.boundingBox()).y);

  await box("Q1").getByRole("button", { name: "Warehouse" }).click();
  await box("Q2").getByRole("textbox").fill("2,000 rows");
  await page.getByRole("button", { name: "Send 2 answers" }).click();
  expect((await agent.call("wait_for_answer")).new_answers).toMatchObject([
    { answer: "Warehouse" },
    { answer: "2,000 rows" },
  ]);
  await expect(page.getByText("Newer than the report")).toHaveCount(2);

  await agent.call("update_task_document", { content: "Read the feed.\nTrust the warehouse." });
  await agent.call("record_open_questions", { withdraw: ["Q3"] });
  await report("done");
  await stateIs("In review");
  await expect(box("Q3")).toBeHidden();
  await plan.getByRole("button", { name: "Show changes" }).click();
  await expect(plan.getByRole("insertion")).toHaveText("Trust the warehouse.");

  await box("Q4").getByRole("button", { name: "Request changes" }).click();
  await box("Q4").getByRole("textbox").fill("Say how to roll back");
  await inbox.press("Control+Enter");
  await stateIs("Needs revision");
  expect(await agent.answerTo({ ticket, key: "Q4" })).toBe("Request changes: Say how to roll back");
  await agent.call("update_task_document", {
    content: "Read the feed.\nRoll back from the snapshot.",
  });
  await report("done");

  await inbox.open(`Do you approve the report of ${ticket}?`);
  await expect(plan).toContainText("Roll back from the snapshot.");
  await inbox.press("1");
  expect((await agent.call("wait_for_answer")).next).toContain("propose_work");
  await agent.call("propose_work", {
    reason: "The import, in three steps",
    tickets: [
      { ref: "read", title: "Read the feed" },
      { title: "Write the rows", blocked_by: ["read"] },
      { title: "Gold plating", blocked_by: ["read"] },
    ],
  });
  expect((await report("done")).ticket_state).toBe("done");

  await page.goto(`/changesets?project=${project}`);
  await page.getByLabel("Create “Gold plating”").uncheck();
  await expect(page.getByRole("button", { name: "Approve 3 of 5" })).toBeVisible();
  await inbox.press("y");
  await expect(page.getByText("No changeset waits")).toBeVisible();
  await page.goto(`/tickets/${project}-3`);
  await inbox.shows("Write the rows");
  await expect(page.getByRole("region", { name: "Dependencies" })).toContainText(
    /Blocked by.*Read the feed/,
  );
});

test("the register is cleared by keyboard, and a rejection reaches the agent or proposes a fix", async ({
  page,
  inbox,
  api,
  agent,
  project,
}) => {
  const { key: finished } = await api.mutate(
    "ticketCreate",
    { project, title: "Finished" },
    "{ key }",
  );
  await agent.call("record_assumption", { assumption: "Weights are in pounds", ticket: finished });
  await api.mutate("ticketMove", { ticket: finished, state: "DONE" });
  for (const assumption of ["Prices include tax", "Names are unique", "Files are UTF-8"])
    await agent.call("record_assumption", { assumption });
  await page.clock.install();
  await page.goto(`/assumptions?project=${project}`);
  await expect(page.getByRole("list", { name: "Assumptions" }).getByRole("listitem")).toHaveCount(
    4,
  );

  // However slow the machine is, the second press comes at once, and confirms nothing.
  await page.clock.pauseAt(Date.now() + 5000);
  await inbox.press("y", "y");
  await page.clock.resume();
  const confirms = page.getByRole("button", { name: "Confirm", exact: true, disabled: false });
  await expect(confirms).toHaveCount(3);
  await inbox.press("y");
  await expect(page.getByRole("button", { name: "Confirm 2 assumptions" })).toBeVisible();
  await expect(confirms).toHaveCount(2);
  await inbox.press("n");
  await page.keyboard.type("They are net");
  await inbox.press("Control+Enter", "n");
  await page.keyboard.type("Kilograms");
  await inbox.press("Control+Enter");

  await expect(page.getByText("No assumption waits")).toBeVisible();
  await expect
    .poll(async () => (await agent.call("list_open_questions")).questions)
    .toMatchObject([{ prompt: "Assumption rejected: Prices include tax", answer: "They are net" }]);
  await choose(page.getByRole("combobox", { name: "Review", exact: true }), "Rejected");
  await expect(page.getByText("Delivered to Night shift")).toBeVisible();
  await page.getByRole("link", { name: "a changeset proposes the fix" }).click();
  await page.getByRole("button", { name: "Approve" }).click();
  await page.getByRole("link", { name: `${project}-3` }).click();
  await expect(page.getByRole("article")).toContainText(/Bug.*Kilograms/s);
});

test("an answer is amended, and the knowledge base finds, edits and supersedes its decision", async ({
  page,
  inbox,
  api,
  agent,
  ticket,
}) => {
  const asked = await agent.ask("Which carrier ships the parcels?");
  await api.mutate("questionAnswer", { question: asked.id, text: "The post" });
  await page.goto(`/tickets/${ticket}`);
  await page.getByRole("button", { name: "Amend" }).click();
  await page.getByLabel("The amended answer").fill("Cargo bikes");
  await inbox.press("Control+Enter");
  await expect(page.getByText("In place of: The post")).toBeVisible();
  expect(await agent.answerTo(asked)).toBe("Cargo bikes");

  await inbox.press("g", "k");
  await page.getByRole("searchbox").fill("who is shipping a parcle");
  await expect(page).toHaveURL(/q=who/);
  const entries = page.getByRole("list", { name: "Entries" }).getByRole("listitem");
  await expect(entries).toHaveText([/Cargo bikes/]);
  await entries.getByRole("link").click();
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Text").fill("Bikes, in town");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("region", { name: "Earlier versions" })).toContainText("Cargo bikes");
  await page.getByRole("button", { name: "Supersede" }).click();
  await page.getByLabel("Text").fill("Vans");
  await page.getByRole("button", { name: "Save in its place" }).click();
  await expect(page.getByRole("article")).toContainText(/version 1.*Vans/s);
  expect((await agent.call("search_knowledge", { query: "carrier" })).results).toMatchObject([
    { excerpt: "Vans" },
  ]);
});

test("a hostile HTML report runs no script and makes no request", async ({
  page,
  agent,
  ticket,
}) => {
  const requests = [];
  const listener = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  listener.on("connection", () => requests.push("a connection"));
  const bait = `http://127.0.0.1:${await listenOnLoopback(listener)}`;
  const content = `<html><head>
    <meta http-equiv="refresh" content="0;url=${bait}"><link rel="preconnect" href="${bait}"><link rel="stylesheet" href="${bait}">
    <style>@import "${bait}"; h1 { color: rgb(1, 2, 3); background: url(${bait}) } @font-face { font-family: f; src: url(${bait}) } p { font-family: f }</style>
    </head><body onload="parent.document.title = 'ran'"><h1>Findings</h1><p>Text</p>
    <script>parent.document.title = "ran"</script><img src="${bait}" onerror="parent.document.title = 'ran'">
    <iframe src="${bait}"></iframe><object data="${bait}"></object><video poster="${bait}"></video><svg><image href="${bait}"/></svg>
    <a href="javascript:parent.document.title='ran'">Click</a><form action="${bait}"><button>Send</button></form></body></html>`;
  await agent.call("add_task_document", { title: "Findings", content, format: "html" });
  await page.goto(`/tickets/${ticket}`);

  const report = page.frameLocator("iframe");
  await expect(report.getByRole("heading")).toHaveCSS("color", "rgb(1, 2, 3)");
  await report.getByText("Click").click();
  await report.getByText("Send").click();

  await expect(page).toHaveTitle("Cuebox");
  await page.evaluate(() => fetch("/favicon.svg"));
  expect(requests).toEqual([]);
  listener.close();
});
