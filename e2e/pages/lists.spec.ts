// A list holds still, moves by keys, and one gesture on it is one act.
import { choose, expect, test } from "../browser/fixtures.ts";

const propose = async (agent, reason, tickets = [{ title: reason }]) =>
  agent.call("propose_work", { reason, tickets });
const statuses = async (api, project) =>
  (await api(`{ changesets(project: "${project}") { nodes { id title status } } }`)).nodes;

test("a double click approves one changeset, and one that someone else reviews stays put without its buttons", async ({
  page,
  api,
  agent,
  project,
}) => {
  for (const reason of ["Third", "Second", "First"]) await propose(agent, reason);
  await page.goto(`/changesets?project=${project}`);
  const rows = page.getByRole("list", { name: "Changesets" }).getByRole("article");

  await rows.first().getByRole("button", { name: "Approve" }).click({ clickCount: 1 });
  await expect(rows).toHaveCount(2);
  // The second half of that double click, after the next row has come under the pointer.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  const { y } = await rows.last().boundingBox();
  await api.mutate("changesetReject", { changeset: (await statuses(api, project))[1].id });
  await propose(agent, "Later");

  await expect(rows.first()).toContainText("Someone else has reviewed this");
  await expect(rows.first().getByRole("button")).toHaveCount(0);
  await expect(rows.getByRole("heading")).toHaveText(["Second", "Third", "Later"]);
  expect((await rows.nth(1).boundingBox()).y).toBe(y);
  expect((await statuses(api, project)).map(({ status }) => status)).toEqual([
    "PENDING",
    "APPROVED",
    "REJECTED",
    "PENDING",
  ]);
});

test("a double press approves one changeset", async ({ page, api, agent, project }) => {
  for (const reason of ["Second", "First"]) await propose(agent, reason);
  await page.clock.install();
  await page.goto(`/changesets?project=${project}`);
  const rows = page.getByRole("list", { name: "Changesets" }).getByRole("article");
  await expect(rows).toHaveCount(2);
  // However slow the machine is, the second press comes at once.
  await page.clock.pauseAt(Date.now() + 5000);

  await page.keyboard.press("y");
  await expect(rows).toHaveCount(1);
  await page.keyboard.press("y");

  await page.clock.resume();
  await expect(rows.getByRole("button", { name: "Approve" })).toBeEnabled();
  expect((await statuses(api, project)).map(({ status }) => status).toSorted()).toEqual([
    "APPROVED",
    "PENDING",
  ]);
});

test("an update shows what it erases, and a rejected split says how to get another", async ({
  page,
  api,
  agent,
  ticket,
  project,
}) => {
  await api.mutate("ticketUpdate", { ticket, type: "ANALYSIS", description: "Weeks of notes" });
  await propose(agent, "Tidy up", [{ existing: ticket, description: "Short" }]);
  await page.goto(`/changesets?project=${project}`);
  await expect(page.getByRole("deletion")).toHaveText("Weeks of notes");

  await page.keyboard.press("n");
  await expect(page.getByRole("dialog")).toContainText("For another split");
  await page.keyboard.press("y");

  await expect(page.getByText("No changeset waits for review")).toBeVisible();
  await api.mutate("ticketMove", { ticket, state: "DONE" });
  await page.goto(`/tickets/${ticket}`);
  await expect(page.getByRole("alert")).toContainText("Its split was rejected");
});

test("retiring a decision takes a confirmation, which a double click does not give", async ({
  page,
  api,
  project,
}) => {
  const { id } = await api.mutate("knowledgeCreate", {
    project,
    kind: "DECISION",
    title: "Use UTC",
    body: "Always",
  });
  await page.goto(`/knowledge/${id}`);

  await page.getByRole("button", { name: "Supersede" }).dblclick();
  await page.getByRole("button", { name: "Retire it, with no successor" }).click();
  expect(await api(`{ knowledgeEntry(id: "${id}") { superseded } }`)).toEqual({
    superseded: false,
  });
  await page.getByRole("dialog").getByRole("button", { name: "Retire it" }).click();

  await expect(page.getByRole("alert")).toContainText("This is superseded");
});

test("tickets are grouped by state, searched, opened by key, and Back finds the same row", async ({
  page,
  inbox,
  api,
  project,
}) => {
  for (const title of ["Export 100% of orders", "Export invoices"])
    await api.mutate("ticketCreate", { project, title });
  await api.mutate("ticketMove", { ticket: `${project}-3`, state: "READY" });
  await page.goto(`/projects/${project}/tickets`);
  const list = page.getByRole("list", { name: "Tickets" });
  await expect(list.getByRole("heading")).toHaveText(["Ready", "Backlog"]);

  await inbox.press("j", "j", "Enter");
  await inbox.shows("Export 100% of orders");
  await page.goBack();
  await expect(list.locator("[aria-current=true]")).toContainText("Export 100% of orders");

  await inbox.press("/");
  await page.keyboard.type("0% EXPORT");
  await expect(list.getByRole("link")).toHaveText([/of orders/]);
  await page.getByRole("link", { name: "Tickets" }).click();
  await expect(page.getByRole("searchbox")).toHaveValue("");
  await choose(page.getByRole("combobox", { name: "State" }), "Ready");
  await expect(list.getByRole("link")).toHaveText([/invoices/]);

  await inbox.press("Control+k");
  await page.keyboard.type("invoices export");
  await page.getByRole("option", { name: `${project}-3 Export invoices` }).click();
  await inbox.shows("Export invoices");
});

test("an arrow key on a select changes nothing", async ({ page, api, ticket }) => {
  await page.goto(`/tickets/${ticket}`);
  await page.getByRole("combobox", { name: "Review mode" }).focus();

  for (const key of ["ArrowDown", "Enter", "ArrowDown", "Escape"]) await page.keyboard.press(key);

  await expect(page.getByRole("combobox", { name: "Review mode" })).toHaveText("As in the project");
  expect(await api(`{ ticket(key: "${ticket}") { reviewMode } }`)).toEqual({ reviewMode: null });
});

test("the graph shows a snoozed blocker", async ({ page, api, agent, project }) => {
  const { id } = await agent.ask("Which feed?");
  await api.mutate("questionSnooze", { question: id, until: new Date(Date.now() + 3_600_000) });

  await page.goto(`/projects/${project}/tickets/graph`);

  await expect(page.getByRole("list", { name: "Open questions" })).toContainText("Which feed?");
});

test("the switcher goes to the same page of another project, also of one called NEW", async ({
  page,
  inbox,
  api,
  project,
}) => {
  await api.mutate("projectCreate", { key: "NEW", name: "Newsletter" });
  await page.goto(`/projects/${project}/knowledge`);

  await choose(
    page.getByRole("button", { name: `Project: Project ${project}` }),
    "Newsletter (NEW)",
  );
  await expect(page).toHaveURL("/projects/NEW/knowledge");
  await page.getByRole("link", { name: "Overview" }).click();

  await inbox.shows("Newsletter");
});
