import { choose, expect } from "../browser/fixtures.ts";
import { MorningPage } from "../browser/morning-page.ts";
import { test } from "../browser/runner-fixtures.ts";
import { oneStage } from "../runner/workshop.ts";
import { cartWork } from "../support/work.ts";

const yesNo = { suggested_answers: ["Yes", "No"], recommended_answer: "Yes" };

test("the morning goes in order of effect, meets late arrivals, and no key spills into the next step", async ({
  page,
  inbox,
  api,
  agent,
  project,
  stored,
  setUndoSeconds,
}) => {
  const morning = new MorningPage(page);
  const minor = await agent.ask("Sort by name?", { ...yesNo, blocking: false });
  await agent.ask("Drop the old table?", yesNo);
  await agent.call("propose_work", { reason: "It is large", tickets: [{ title: "Split it" }] });
  for (const assumption of ["Files are UTF-8", "Rows have ids", "Dates are ISO"])
    await agent.call("record_assumption", { assumption });
  await setUndoSeconds(600);

  await page.goto(`/digest?project=${project}`);
  await expect(morning.waiting).toContainText(
    "1 blocking question, 1 other question, 1 changeset and 3 assumptions",
  );
  await inbox.press("w");
  await morning.isAt("Blocking");
  await expect(morning.bar).toContainText("6 left");
  await inbox.press("1", "1", "1");
  await morning.isAt("Questions");
  expect(await stored(minor)).toMatchObject({ status: "OPEN" });

  await inbox.press("u");
  await morning.isAt("Blocking");
  await inbox.shows("Drop the old table?");
  await inbox.press("2");
  await morning.isAt("Questions");
  await inbox.press("w", "w");
  await morning.isAt("Changesets");

  await agent.ask("Keep a backup?", yesNo);
  await expect(morning.bar).toContainText("Blocking 1");
  await inbox.press("y");
  await morning.isAt("Blocking");
  await inbox.shows("Keep a backup?");
  await inbox.press("1");

  await morning.isAt("Assumptions");
  await page.goBack();
  await expect(inbox.dock).toContainText("has been answered");
  await inbox.press("j");
  await morning.isAt("Assumptions");
  await inbox.press("n");
  await page.keyboard.type("Not always");
  await inbox.press("Control+Enter");
  await expect(page.getByRole("button", { name: "Confirm 2 assumptions" })).toBeVisible();
  await inbox.press("Shift+Y", "y");

  await expect(morning.waiting).toContainText("1 other question");
  const reviewed = () => api(`{ assumptions(project: "${project}") { nodes { review } } }`);
  await expect
    .poll(async () => (await reviewed()).nodes.map(({ review }) => review).toSorted())
    .toEqual(["CONFIRMED", "CONFIRMED", "REJECTED"]);
  await morning.isReady();
  await inbox.press("w");
  await inbox.shows("Sort by name?");
});

test("landing is turned on, and finished work lands on one word, but for what was unticked", async ({
  page,
  inbox,
  api,
  project,
  runner,
}) => {
  const morning = new MorningPage(page);
  await api.mutate("projectUpdate", { project, pipelines: oneStage });
  const [work] = cartWork();
  const runs = [];
  for (const title of ["Cart", "Tax", "Coupons"]) {
    runs.push(await runner.start(title));
    await runs.at(-1).finish(work, `Built the ${title.toLowerCase()}`);
  }
  const [cart, tax, coupons] = runs.map(({ key }) => key);

  await page.goto(`/projects/${project}/settings`);
  await page.getByRole("button", { name: "Set up landing" }).click();
  await choose(page.getByRole("combobox", { name: "Approved work" }), "Merge into the base branch");
  await page.getByRole("region", { name: "Landing" }).getByRole("button", { name: "Save" }).click();

  await page.getByRole("link", { name: "Landing" }).waitFor();
  await page.goto(`/digest?project=${project}`);
  await expect(page.getByRole("region", { name: "Finished" })).toContainText("Built the tax");
  await expect(morning.waiting).toContainText("3 tickets to land");
  await inbox.press("w");
  await morning.isAt("Land");
  await inbox.press("j", "o");
  await expect(page.getByRole("group", { name: "src/cart.ts" })).toContainText("priceOf(item)");
  await expect(page.getByRole("list", { name: "Work to land" })).toContainText("Built the tax");
  await inbox.press("x", "Shift+Y");
  await expect(page.getByRole("dialog")).toContainText(`${cart}, ${coupons}. A runner merges`);
  await inbox.press("y");

  const progress = page.getByRole("region", { name: "Landing" });
  await expect(progress).toContainText("0 of 2 tickets landed");
  await runner.land({ outcome: "LANDED", commit: work.head });
  await expect(progress).toContainText("1 of 2 tickets landed");
  await runner.land({ outcome: "AWAITS_COMMAND", commit: work.head, command: "git merge x" });
  await expect(progress.getByRole("figure")).toContainText("git merge x");
  await expect(morning.waiting).toContainText("2 tickets to land");

  await page.goto(`/tickets/${tax}`);
  await expect(progress).toContainText("Ready to land");
  await page.getByRole("button", { name: "Land", exact: true }).click();
  await inbox.press("y");
  await expect(progress).toContainText("Queued");
});
