import { expect, test } from "../browser/fixtures.ts";
import { standInRunner } from "../support/stand-in-runner.ts";

test("the evening's page follows the runner, the reading, work ahead and each run", async ({
  page,
  api,
  project,
  ticket,
}) => {
  await api.mutate("ticketMove", { ticket, state: "READY" });
  await api.mutate("ticketUpdate", { ticket, reviewMode: "HUMAN" });
  const { key } = await api.mutate(
    "ticketCreate",
    { project, title: "Next", blockedBy: [ticket] },
    "{ key }",
  );
  await api.mutate("ticketMove", { ticket: key, state: "READY" });
  const list = (name) => page.getByRole("list", { name });
  await page.goto(`/tonight?project=${project}`);
  await expect(page.getByText("No runner that takes tickets")).toBeVisible();
  await expect(list("Waits for you")).toContainText(`${ticket}, which waits for your review`);

  const runner = await standInRunner(api, project, { lendsAgent: true });
  await runner.describe({ sandboxed: true });
  await page.getByRole("button", { name: "Before you go" }).click();
  await expect(page.getByText("Reading…")).toBeVisible();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("Not read")).toHaveCount(2);
  await page.getByRole("button", { name: "Turn work ahead on" }).click();
  await expect(list("Built by morning, provisionally")).toContainText("Next");

  const run = await runner.claim();
  await run.send("runLog", { entries: [{ number: 1, kind: "REPLY", text: "<b>Busy</b>" }] }, "");
  await expect(list("Live runs")).toContainText("<b>Busy</b>");
  await run.send("runEnd", {});
  await expect(list("Live runs")).toHaveCount(0);
  runner.close();
});
