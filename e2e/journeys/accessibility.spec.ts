import axe from "axe-core";
import { expect } from "../browser/fixtures.ts";
import { test } from "../browser/runner-fixtures.ts";
import { oneStage } from "../runner/workshop.ts";
import { cartWork, withHumanReview } from "../support/work.ts";

/** A second round of review, work that is ready to land, and work that waits for a command. */
async function furnishMorning({ api, runner, project }) {
  const [first, second] = cartWork();
  await api.mutate("projectUpdate", { project, pipelines: oneStage, landing: "MERGE" });
  const [landing, ready] = [await runner.start("Tax"), await runner.start("Coupons")];
  for (const run of [landing, ready]) await run.finish(first, "Each line is now taxed by itself.");
  await api.mutate("ticketsLand", { tickets: [landing.key] });
  await runner.land({
    outcome: "AWAITS_COMMAND",
    commit: first.head,
    command: "git merge --ff-only cuebox/landed",
  });

  await api.mutate("projectUpdate", { project, pipelines: withHumanReview });
  const run = await runner.start("Cart");
  await run.call("record_assumption", { assumption: "Prices are in cents" });
  await run.finish(first);
  const lastQuestion = async () =>
    (await api(`{ ticket(key: "${run.key}") { questions { id } } }`)).questions.at(-1).id;
  await api.mutate("questionAnswer", {
    question: await lastQuestion(),
    action: "Request changes",
    comments: [
      { path: "src/cart.ts", line: 7, quote: "sum += priceOf(item);", text: "Times the count" },
    ],
  });
  await (await runner.claim()).finish(second, "The total now counts each item.");

  const morning = (step) => `/morning/${step}?project=${project}`;
  const review = `/inbox/${await lastQuestion()}`;
  return [
    [review, "item.count"],
    [review, "Binary", ["v", "l", "l", "l", "l", "i"], "item.count"],
    [review, "src/cart.ts", ["t"], "item.count"],
    [morning("reviews"), "item.count"],
    [morning("changesets"), "Split it"],
    [morning("assumptions"), "cannot be rejected", ["Shift+Y"], "Files are UTF-8"],
    [morning("land"), "Binary", ["j", "o"], "Coupons"],
    [morning("done"), "0 of 1 ticket landed"],
    ["/landing", "Coupons"],
    [`/tickets/${ready.key}`, "Ready to land"],
  ];
}

/** Something for every page to show. Returns the pages, each with text that says it has loaded, any keys to press, and what those wait for. */
async function furnish({ api, agent, project, ticket }) {
  const analysis = await api.mutate(
    "ticketCreate",
    { project, title: "Study the formats", type: "ANALYSIS", blockedBy: [ticket] },
    "{ key }",
  );
  const settled = await agent.ask("Which delimiter do exported files use?");
  const { answer } = await api.mutate(
    "questionAnswer",
    { question: settled.id, text: "A comma" },
    "{ answer { decision { id } } }",
  );
  const open = await agent.ask("Should exported files use a semicolon as delimiter?", {
    context:
      "# Why\n\n| a | b |\n| - | - |\n| 1 | 2 |\n\n```\ncode\n```\n\nSee [the docs](https://example.com).",
    suggested_answers: [{ label: "Yes", description: "As Excel does" }, "No"],
    recommended_answer: "Yes",
  });
  await agent.ask("Is a semicolon the delimiter of exported files?", {
    blocking: false,
    suggested_answers: ["Yes", "No"],
    recommended_answer: "No",
  });
  await api.mutate("subChatSend", { question: open.id, text: "Looking into it" });
  await agent.call("record_assumption", { assumption: "Files are UTF-8", rationale: "Most are" });
  await agent.call("propose_work", { reason: "It is large", tickets: [{ title: "Split it" }] });
  await agent.call("add_task_document", {
    ticket: analysis.key,
    title: "Report",
    content: "## Findings\n\nThree formats.",
  });
  await agent.ask("Which format first?", {
    ticket: analysis.key,
    suggested_answers: ["CSV", "JSON"],
  });
  await api.mutate("channelCreate", { project, kind: "SLACK", target: api.url }, "{ secret }");

  const inProject = `/projects/${project}`;
  const question = `/inbox/${open.id}`;
  return [
    [question, "Answer only this one", ["m", "x"]],
    [question, "Looking into it", ["c"]],
    [question, "Until tomorrow", ["s"]],
    [question, "Go to digest", ["Control+k"]],
    [question, "Single keys are on", ["?"]],
    ["/inbox?q=nothing+has+this", "No question matches"],
    [`/inbox/${settled.id}`, "Stored as a decision"],
    ["/answers/mine", "A comma"],
    ["/answers/planner", "No answers yet"],
    ["/assumptions", "Files are UTF-8"],
    ["/changesets", "Split it"],
    ["/digest", "Waiting now"],
    ["/tonight", "Forecast"],
    ["/notifications", "Nothing sent yet"],
    ["/account", "Sign out"],
    ["/people", "Owner"],
    [`${inProject}/people`, "Invite"],
    [`${inProject}/import`, "Jira"],
    ["/projects/new", "Create project"],
    [inProject, "Latest decisions"],
    [`${inProject}/settings`, "Runner tokens"],
    [`${inProject}/planner`, "Talk the plan over"],
    [`${inProject}/tickets`, "Study the formats"],
    [`${inProject}/tickets/new`, "Create ticket"],
    [`${inProject}/tickets/graph`, "Study the formats"],
    [`${inProject}/knowledge`, "Which delimiter"],
    [`${inProject}/knowledge/new`, "New entry"],
    [`/knowledge/${answer.decision.id}`, "A comma"],
    [`/tickets/${ticket}`, "Files are UTF-8"],
    [`/tickets/${analysis.key}`, "Three formats."],
    ["/no-such-page", "No such page"],
  ];
}

async function check(page, name) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"] }),
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
    );
    expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
  }
}

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 375, height: 667 },
]) {
  test(`axe finds no violation at ${viewport.width} pixels, in either theme`, async ({
    page,
    context,
    api,
    agent,
    tenant,
    runner,
  }) => {
    test.setTimeout(300_000);
    await page.setViewportSize(viewport);
    const pages = [
      ...(await furnish({ api, agent, ...tenant })),
      ...(await furnishMorning({ api, runner, ...tenant })),
    ];
    for (const [path, loaded, keys = [], ready = "Tick those with the same choices"] of pages) {
      await page.goto(path);
      if (keys.length > 0) {
        await page.getByText(ready).first().waitFor();
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      }
      for (const key of keys) await page.keyboard.press(key);
      await expect(page.getByText(loaded).filter({ visible: true }).first()).toBeVisible();
      await expect(page.getByText("Loading…")).toHaveCount(0);
      await check(page, [path, keys].flat().join(" "));
    }
    await context.clearCookies();
    await page.goto("/inbox");
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await check(page, "signed out");
  });
}
