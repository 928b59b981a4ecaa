import { expect } from "../browser/fixtures.ts";
import { interceptAnswers } from "../browser/network.ts";
import { test } from "../browser/runner-fixtures.ts";

const heading = ({ key }) => `May the agent on ${key} do this?`;

test("twins are one row, one double click answers the ticked, and one undo takes them back", async ({
  inbox,
  runner,
  statuses,
  setUndoSeconds,
}) => {
  await setUndoSeconds(600);
  const other = await runner.ask("Build", "make");
  const twins = [];
  for (const title of ["Cart", "Search", "Login"])
    twins.push(await runner.ask(title, "git push", { details: `Share the ${title} work` }));
  await inbox.open(heading(twins[0]));
  await expect(inbox.queue.getByRole("listitem")).toHaveText([/git push.*3 tickets/, /make/]);

  await inbox.dock.getByRole("checkbox", { name: "Share the Search work" }).uncheck();
  await inbox.dock.getByRole("button", { name: "Allow once" }).dblclick();

  await inbox.shows(heading(other));
  await expect(inbox.receipts).toContainText("2 answers send");
  expect(await statuses(...twins, other)).toEqual(["ANSWERED", "OPEN", "ANSWERED", "OPEN"]);
  await inbox.press("u");
  await expect(inbox.dock).toContainText("goes to 2 of 3 tickets");
  await expect(inbox.dock).not.toContainText("New");
  await expect(inbox.receipts).not.toContainText("Undo");
  expect(await statuses(...twins)).toEqual(["OPEN", "OPEN", "OPEN"]);

  await inbox.press("j");
  await inbox.shows(heading(other));
  await inbox.press("k");
  await inbox.shows(heading(twins[0]));
  await expect(inbox.dock).toContainText("goes to 2 of 3 tickets");
  await inbox.dock.getByRole("checkbox", { name: "Search" }).check();
  await inbox.dock.getByRole("checkbox", { name: "Cart" }).uncheck();
  await inbox.press("3");
  await expect(inbox.dock).toContainText("Tick a ticket");
  await inbox.press("3");
  await expect(inbox.receipts).toContainText("2 answers send");
  expect(await statuses(...twins)).toEqual(["OPEN", "ANSWERED", "ANSWERED"]);
});

test("a twin that has just come is left out, and a lost reply answers nothing twice", async ({
  page,
  inbox,
  runner,
  statuses,
}) => {
  const first = await runner.ask("Cart", "git push");
  await inbox.open(heading(first));
  const noticed = await runner.ask("Search", "git push");
  await expect(inbox.dock).toContainText("goes to 2 tickets");
  // In a hidden tab, no length of time counts as having seen it.
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  const unseen = await runner.ask("Login", "git push");
  await expect(inbox.dock).toContainText("2 of 3 tickets");
  let late;
  await interceptAnswers(page, async (route) => {
    if (late) return route.fallback();
    late = await runner.ask("Checkout", "git push");
    await route.fetch();
    return route.abort();
  });

  await inbox.press("1");

  expect([await first.verdict(), await noticed.verdict()]).toEqual(["ALLOW", "ALLOW"]);
  await expect(inbox.receipts).not.toContainText("Sending");
  await expect(inbox.queue.getByRole("listitem")).toHaveText([/2 tickets/]);
  await expect(inbox.alert("not sent")).toHaveCount(0);
  expect(await statuses(unseen, late)).toEqual(["OPEN", "OPEN"]);
});

test("the offer can be edited, a refused edit is kept, and the entry frees another run", async ({
  page,
  inbox,
  runner,
  settings,
}) => {
  const command = "npm run lint -- '<b>**src**</b>'";
  const details = JSON.stringify({ command, description: "Lint it" });
  const asked = await runner.ask("Lint", command, { commands: [command], details });
  await inbox.open(heading(asked));
  expect((await page.getByRole("article").innerText()).split(command)).toHaveLength(2);
  await expect(inbox.dock).toContainText("Adds “npm run lint *”");
  const entry = inbox.dock.getByRole("textbox", { name: "Entry" });

  await inbox.press("e");
  await expect(entry).toBeFocused();
  await entry.fill("bash *");
  await inbox.press("Control+Enter");
  await expect(inbox.alert("“bash *” would let the agent run anything")).toBeVisible();
  await inbox.shows(heading(asked));
  await expect(entry).toHaveValue("bash *");
  const other = await runner.ask("Build", "npm run build");
  await entry.fill("npm run *");
  await inbox.dock.getByRole("button", { name: "Always allow in" }).dblclick();

  expect([await asked.verdict(), await other.verdict()]).toEqual(["ALLOW", "ALLOW"]);
  expect(await settings("allowedCommands")).toEqual({ allowedCommands: ["npm run *"] });
});
