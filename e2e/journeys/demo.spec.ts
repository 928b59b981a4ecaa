import { expect, test } from "@playwright/test";
import { InboxPage } from "../browser/inbox-page.ts";
import { MorningPage } from "../browser/morning-page.ts";
import { start } from "../support/command.ts";

test("the demo opens on a ranked morning, and plays a day from the evening to a landing", async ({
  page,
}) => {
  test.setTimeout(300_000);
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

  const patiently = expect.configure({ timeout: 90_000 });
  const follow = (name) => page.getByRole("link", { name }).click();
  await follow("press Before you go");
  await page.getByRole("button", { name: "Before you go" }).click();
  await patiently(page.getByText("3 of 3 tickets read, with 3 questions")).toBeVisible();
  await follow("answer, which starts");
  await patiently(blocking).toHaveText([/languages.*2 tickets/, /idle/]);
  await expect(page.getByText("Your answer goes to 2 tickets")).toBeVisible();
  const morning = new MorningPage(page);
  await morning.isReady();
  await inbox.press("1");
  await expect(inbox.heading).toContainText("idle");
  await inbox.press("1");
  await follow("watch the runs");
  await patiently(page.getByRole("region", { name: "Live runs" })).toContainText("KIOSK-1");

  await follow("review and land");
  await patiently(morning.waiting).toContainText("3 reviews");
  await page.keyboard.press("w");
  for (let left = 3; left > 0; left--) {
    await expect(morning.step).toHaveText(`Reviews ${left}`);
    await morning.isReady();
    await page.keyboard.press("1");
  }
  await morning.isAt("Assumptions");
  await page.keyboard.press("w");
  await patiently(page.getByText("3 of 3 tickets landed.")).toBeVisible();

  await page.goto(`${origin}/tickets/KIOSK-3`);
  await page.getByRole("button", { name: "Show the diff" }).click();
  await expect(page.getByRole("region", { name: "Branch" })).toContainText("Answer: 30 seconds");
  expect(await demo.stop()).toMatchObject({ code: 0, stderr: "" });
});
