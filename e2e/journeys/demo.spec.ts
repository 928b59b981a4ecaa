import { expect, test } from "@playwright/test";
import { InboxPage } from "../browser/inbox-page.ts";
import { start } from "../support/command.ts";

test("the demo opens on a ranked morning, and its runs park, resume, hold and finish", async ({
  page,
}) => {
  test.slow();
  const demo = start(["demo", "--no-open"]);
  const inbox = new InboxPage(page);
  const [signInLink] = await demo.prints(/http\S+\/sign-in\/\S+/);
  const { origin } = new URL(signInLink);
  await page.request.get(signInLink);
  const query = "mutation { viewerUpdate(input: { undoSeconds: 0 }) { id } }";
  await page.request.post(`${origin}/graphql`, { data: { query }, headers: { origin } });
  await page.goto(origin);

  await expect(inbox.heading).toContainText("When the new sailing is cheaper");
  await expect(page.getByText("and the model are scripted")).toBeVisible();
  const blocking = inbox.queue.getByRole("list", { name: "Blocking" }).getByRole("link");
  await expect(blocking.filter({ hasText: "FERRY" })).toHaveText([
    /4 behind.*live/,
    /2 behind.*live/,
    /1 behind.*parked/,
    /season ticket.*parked/,
  ]);
  await inbox.press("1");
  await expect(inbox.receipts).toContainText("FERRY-1 · Q1 delivered");

  async function answer(prompt, presence) {
    const link = blocking.filter({ hasText: prompt });
    await expect(link).toContainText(presence);
    await link.click();
    await expect(inbox.heading).toContainText(prompt);
    await inbox.press("1");
  }
  // Its window may end at any moment, and it goes on either way.
  await answer("How long may the kiosk be idle", /live|parked/);
  await answer("print a receipt every time", "parked");
  await expect(inbox.receipts).toContainText("KIOSK-1 · Q1 delivered");
  await answer("show the member's name", "live");
  await expect(inbox.receipts).toContainText("KIOSK-1 · Q2 delivered");

  await page.goto(`${origin}/tickets/KIOSK-1`);
  await expect(
    page.getByRole("region", { name: "Runs" }).getByRole("listitem").getByRole("button"),
  ).toHaveText([
    /Finished.*review.*scripted agent/,
    /Finished.*implement, resumed.*2 turns/,
    /Parked.*implement/,
  ]);
  for (const [key, result] of [
    ["KIOSK-1", /Messages: 3.*\+Answer: Ask each time.*\+Answer: Only the card/],
    ["KIOSK-2", "Answer: 30 seconds"],
    ["KIOSK-3", "+Ends with the opening hours."],
  ]) {
    await page.goto(`${origin}/tickets/${key}`);
    await page.getByRole("button", { name: "Show the diff" }).click();
    await expect(page.getByRole("region", { name: "Branch" })).toContainText(result);
  }
  expect(await demo.stop()).toMatchObject({ code: 0, stderr: "" });
});
