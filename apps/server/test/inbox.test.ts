import { entry, expect, goingAhead, refusal, test, times } from "./support/test.ts";

const behind = async (shop, ticket) => (await shop.read("{ waitingBehind }", ticket)).waitingBehind;

test("the order is: for a human, blocking, most behind, oldest", async ({
  server,
  shop,
  agent,
  clock,
}) => {
  const busy = await shop.newTicket();
  await shop.newTicket({ blockedBy: [busy] });
  const { id } = await agent.ask("With the planner?", { ticket: busy });
  await server.core.database.client.question.update({
    where: { id },
    data: { route: "PLANNER", inboxTier: 2 },
  });
  for (const [prompt, input] of [
    ["Not blocking?", goingAhead],
    ["Not blocking, one behind?", { ...goingAhead, ticket: busy }],
    ["Older?", {}],
    ["Newer?", {}],
    ["One behind?", { ticket: busy }],
  ]) {
    clock.advance(1);
    await agent.ask(prompt, input);
  }

  await expect
    .poll(shop.inbox)
    .toEqual([
      "One behind?",
      "Older?",
      "Newer?",
      "Not blocking, one behind?",
      "Not blocking?",
      "With the planner?",
    ]);
  expect(await shop.api("{ inboxCounts { waitingForHuman withPlanner } }")).toEqual({
    waitingForHuman: 5,
    withPlanner: 1,
  });
});

test("pages skip and repeat nothing while questions are answered", async ({ shop, agent }) => {
  const prompts = times(10, (index) => `Number ${index}?`);
  await agent.call("record_open_questions", { questions: prompts.map((prompt) => entry(prompt)) });
  const query =
    "query ($after: String) { inbox(first: 3, after: $after) { nodes { id prompt } pageInfo { hasNextPage endCursor } } }";

  const seen = [];
  for (let pageInfo = { hasNextPage: true }; pageInfo.hasNextPage;) {
    const page = await shop.api(query, { after: pageInfo.endCursor });
    seen.push(...page.nodes.map(({ prompt }) => prompt));
    await shop.answer(page.nodes.at(-1), "Yes");
    ({ pageInfo } = page);
  }

  expect(seen).toEqual(prompts);
  await expect(shop.api(query, { after: "nonsense" })).rejects.toMatchObject(
    refusal("INVALID", "not a cursor"),
  );
});

test("behind counts each ticket once, and never through a resolved one", async ({ shop }) => {
  const top = shop.ticket;
  const left = await shop.newTicket({ blockedBy: [top] });
  const right = await shop.newTicket({ blockedBy: [top] });
  await shop.newTicket({ blockedBy: [left, right] });
  await shop.newTicket({ blockedBy: [left] });
  await expect.poll(() => behind(shop, top)).toBe(4);

  await shop.move("DONE", left);
  expect(await behind(shop, left)).toBe(0);
  await expect.poll(() => behind(shop, top)).toBe(2);

  await shop.move("READY", left);
  await shop.api.mutate("ticketUnlink", { ticket: right, relation: "BLOCKED_BY", other: top });
  await expect.poll(() => behind(shop, top)).toBe(3);
});

test("the counts and the list are pushed, and are right on a new connection", async ({
  shop,
  agent,
}) => {
  const counts = shop.api.subscribe("subscription { inboxCounts { waitingForHuman } }");
  const list = shop.api.subscribe("subscription { inbox { nodes { prompt } } }");
  await counts.until(({ waitingForHuman }) => waitingForHuman === 0);

  const asked = await agent.ask("One?");
  await agent.ask("Two?");
  await counts.until(({ waitingForHuman }) => waitingForHuman === 2);
  counts.close();
  await shop.answer(asked, "Yes", { undoSeconds: 5 });

  expect(await list.until(({ nodes }) => nodes[0]?.prompt === "Two?")).toEqual({
    nodes: [{ prompt: "Two?" }],
  });
  const again = shop.api.subscribe("subscription { inboxCounts { waitingForHuman } }");
  expect(await again.until(() => true)).toEqual({ waitingForHuman: 1 });
  for (const live of [list, again]) live.close();
});

test("what waits behind is counted across a project of thousands of tickets", async ({
  server,
  shop,
}) => {
  const skipNumbers = () =>
    server.core.database.client.project.update({
      where: { id: shop.id },
      data: { lastTicketNumber: { increment: 5000 } },
    });
  await skipNumbers();
  const middle = await shop.newTicket({ blockedBy: [shop.ticket] });
  await skipNumbers();
  const late = await shop.newTicket({ blockedBy: [middle] });
  await shop.newTicket({ blockedBy: [late] });

  const figures = () => Promise.all([shop.ticket, middle, late].map((key) => behind(shop, key)));
  await expect.poll(figures).toEqual([3, 2, 1]);
});
