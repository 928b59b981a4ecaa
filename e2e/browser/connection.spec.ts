import type { Route } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { interceptAnswers, socketValve } from "./network.ts";

const choices = { suggested_answers: ["Keep", "Drop"] };

test("when the request fails, the question and its text come back", async ({
  page,
  inbox,
  agent,
}) => {
  const asked = await agent.ask("Which licence?");
  await agent.ask("Which logo?");
  await inbox.open("Which licence?");
  const mend = await interceptAnswers(page, (route) =>
    route.fulfill({ status: 500, body: "Broken" }),
  );

  await inbox.write("The short one");
  await inbox.press("Control+Enter");

  const failure = inbox.alert("was not sent");
  await expect(failure).toContainText("HTTP 500");
  await inbox.shows("Which logo?");
  await expect(inbox.queue).toContainText("Which licence?");
  await failure.getByRole("link").click();
  await expect(inbox.editor).toHaveValue("The short one");

  await mend();
  await inbox.sendButton.click();
  expect(await agent.answerTo(asked)).toBe("The short one");
  await expect(failure).toBeHidden();
});

test("answers given offline are kept and sent later, but not one that was undone", async ({
  context,
  inbox,
  agent,
  stored,
}) => {
  const first = await agent.ask("Keep the seeds?", choices);
  const second = await agent.ask("Keep the stubs?", choices);
  await inbox.open("Keep the seeds?");
  await context.setOffline(true);

  await inbox.press("2");
  await inbox.shows("Keep the stubs?");
  await inbox.press("2", "u", "1");

  await inbox.shows("Still sending");
  await expect(inbox.receipts).toContainText("2 answers");
  expect((await stored(first)).status).toBe("OPEN");
  await context.setOffline(false);
  expect(await agent.answerTo(first)).toBe("Drop");
  expect(await agent.answerTo(second)).toBe("Keep");
});

test("of two tabs that answer at the same moment, the one that is not sent says so", async ({
  context,
  page,
  inbox,
  agent,
}) => {
  const asked = await agent.ask("Keep the drafts?", choices);
  await inbox.open("Keep the drafts?");
  const other = await context.newPage();
  // It does not hear of the first tab's answer in time.
  await other.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await other.goto(page.url());
  await expect(other.locator("[data-answers][aria-busy=false]")).toBeVisible();
  await context.setOffline(true);

  await inbox.press("1");
  await inbox.shows("Still sending");
  await other.keyboard.press("2");

  await expect(inbox.alert("was not sent")).toContainText(/“Drop” is sent instead.*Not sent: Keep/);
  await context.setOffline(false);
  expect(await agent.answerTo(asked)).toBe("Drop");
  await expect(inbox.alert("was not sent")).toBeVisible();
});

test("an answer cut off by a reload is sent afterwards", async ({ page, inbox, agent }) => {
  const asked = await agent.ask("Keep the notes?", choices);
  await inbox.open("Keep the notes?");
  let hasReloaded = false;
  await interceptAnswers(page, async (route) => {
    if (hasReloaded) await route.fallback();
  });
  const hanging = page.waitForRequest(
    (request) => request.postData()?.includes("questionAnswer(") === true,
  );
  await inbox.press("2");
  await hanging;
  await expect(inbox.receipts).toContainText("Sending");

  hasReloaded = true;
  await page.reload();

  expect(await agent.answerTo(asked)).toBe("Drop");
});

test("an answer whose reply is lost counts once, and is no failure", async ({
  page,
  inbox,
  agent,
}) => {
  const asked = await agent.ask("Keep the tags?", choices);
  await inbox.open("Keep the tags?");
  let requests = 0;
  await interceptAnswers(page, async (route) => {
    if (++requests > 1) return route.fallback();
    await route.fetch();
    return route.abort();
  });

  await inbox.press("1");

  expect(await agent.answerTo(asked)).toBe("Keep");
  await inbox.shows("Nothing is waiting for you");
  expect(requests).toBe(2);
  await expect(inbox.alert("was not sent")).toBeHidden();
});

test("a stalled socket shows, and the page catches up by itself", async ({
  page,
  inbox,
  agent,
}) => {
  const valve = await socketValve(page);
  await agent.ask("Before the stall?");
  await inbox.open("Before the stall?");

  valve.stall();
  await agent.ask("During the stall?");
  await expect(inbox.alert("Connection lost")).toBeVisible();
  await expect(page).toHaveTitle("(1) Cuebox");
  valve.restore();

  await expect(inbox.queue).toContainText("During the stall?");
  await expect(page).toHaveTitle("(2) Cuebox");
  await expect(inbox.alert("Connection lost")).toBeHidden();
});

test("an undo that comes too late says so", async ({ page, inbox, agent }) => {
  const asked = await agent.ask("Keep the locks?", choices);
  await inbox.open("Keep the locks?");
  const slowRequests: Route[] = [];
  await interceptAnswers(page, async (route) => void slowRequests.push(route));

  await inbox.press("2");
  await expect.poll(() => slowRequests.length).toBe(1);
  await inbox.press("u");
  await slowRequests[0]?.fallback();

  await expect(inbox.alert("was not undone")).toBeVisible();
  expect(await agent.answerTo(asked)).toBe("Drop");
});
