import { expect, refusal, test, times } from "./support/test.ts";

const [first, second] = ["a", "b"].map((digit) => digit.repeat(40));
const comment = { path: "src/cart.ts", line: 12, quote: "  total += 1;", text: "Use the price" };

async function finishAt(run, head, diff = {}, summary = "How it went") {
  await run.agent.call("submit_stage_report", { outcome: "done", summary });
  expect((await run.step()).action).toBe("FINISH");
  await run.end({
    finished: true,
    pushed: { branch: run.branch, head },
    diff: { summary: "cart.ts", patch: `+${head}`, complete: true, ...diff },
  });
}

async function reachReview(shop, runner, head, diff) {
  await shop.configure({ reviewMode: "HUMAN" });
  const run = await runner.start();
  await finishAt(run, head, diff, "Built the cart");
  await finishAt(await runner.start(), head, diff, "Looks right");
  return { run, review: await shop.systemQuestion() };
}

const addComment = (shop, text) => shop.api.mutate("commentCreate", { ticket: shop.ticket, text });
const receipts = async (shop) =>
  (await shop.read("{ comments { nodes { receipt { state } } } }")).comments.nodes.map(
    ({ receipt }) => receipt?.state,
  );

test("line comments reach the agent, and the next round shows them with what changed", async ({
  shop,
  runner,
}) => {
  const { review } = await reachReview(shop, runner, first);
  const verdict = { action: "Request changes", commit: first, comments: [comment] };
  await shop.answer(review, undefined, verdict);
  await shop.answer(review, undefined, verdict);
  expect(await shop.decisionCount()).toBe(0);
  const since = "{ diff { commit sinceReview { from patch } } }";
  expect((await shop.read(since)).diff.sinceReview).toEqual({ from: first, patch: "" });

  const sinceReview = { from: first, patch: "+price" };
  const { run } = await reachReview(shop, runner, second, { sinceReview });

  expect(run.opening.message).toContain("src/cart.ts, line 12:\n> total += 1;\n\nUse the price");
  expect((await shop.read(since)).diff).toEqual({ commit: second, sinceReview });
  const { reviews } = await shop.read(
    "{ reviews { approved commit comments { line side text } } }",
  );
  expect(reviews).toEqual([
    { approved: false, commit: first, comments: [{ line: 12, side: "NEW", text: comment.text }] },
  ]);
});

test("a verdict on another commit, and comments that cannot be sent, are refused", async ({
  shop,
  runner,
}) => {
  const { review } = await reachReview(shop, runner, second);
  const tooMany = times(3, () => ({ ...comment, text: "x".repeat(9000) }));
  for (const [text, rest, refused] of [
    ["Approve", { commit: first }, refusal("CONFLICT", "has changed since")],
    ["Approve", { comments: [comment] }, refusal("INVALID", "only with “Request changes”")],
    ["Request changes", { comments: tooMany }, refusal("LIMIT", "20,000")],
  ])
    await expect(shop.answer(review, text, rest)).rejects.toMatchObject(refused);
  expect(await shop.state()).toBe("IN_REVIEW");
});

test("an approval is taken back if a push arrives in its undo time", async ({
  shop,
  runner,
  clock,
}) => {
  await finishAt(await runner.start(), first);
  const run = await runner.start();
  await shop.move("IN_REVIEW");
  const review = await shop.systemQuestion();
  await shop.answer(review, "Approve", { commit: first, undoSeconds: 5 });
  await run.end({ pushed: { branch: run.branch, head: second } });

  clock.advance(5);

  await expect.poll(async () => (await shop.question(review)).status).toBe("OPEN");
  expect(await shop.state()).toBe("IN_REVIEW");
});

test("the digest says what a ticket built, and not what its reviewer said", async ({
  shop,
  runner,
  clock,
}) => {
  await shop.answer((await reachReview(shop, runner, first)).review, "Request changes: Round it");
  await finishAt(await runner.start(), second, {}, "Rounded");
  await finishAt(await runner.start(), second, {}, "Looks right");
  await shop.answer(await shop.systemQuestion(), "Approve");
  clock.advance(1);
  const { finished, markdown } = await shop.api("{ digest { finished { summary } markdown } }");
  expect(finished).toEqual([{ summary: "Built the cart\nLater: Rounded" }]);
  expect(markdown).toContain("A ticket: Built the cart");
});

test("a comment is a live run's next message, also after its report", async ({ shop, runner }) => {
  await addComment(shop, "Before any run");
  const run = await runner.start();
  await run.agent.call("submit_stage_report", { outcome: "done", summary: "Done" });
  await addComment(shop, "Mind the tax");
  expect(await receipts(shop)).toEqual(["WAITING", undefined]);

  const { message } = await run.step();

  expect([message.includes("Mind the tax"), message.includes("Before")]).toEqual([true, false]);
  expect(await receipts(shop)).toEqual(["DELIVERED", undefined]);
  expect(await run.finish()).toEqual({ state: "FINISHED" });
});

test("a comment wakes an agent that holds, and its question stays open", async ({
  shop,
  runner,
}) => {
  const run = await runner.start();
  const asked = await run.agent.ask("Which bank?");
  const held = run.step();
  await expect.poll(() => shop.read("{ runs { state } }")).toEqual({ runs: [{ state: "HELD" }] });

  await addComment(shop, "Do the tests meanwhile");

  expect((await held).message).toMatch(/Do the tests meanwhile[^]*still open/);
  expect((await shop.question(asked)).status).toBe("OPEN");
});

test("a comment that comes during the push keeps the stage open for the next run", async ({
  shop,
  runner,
}) => {
  const run = await runner.start();
  await run.agent.call("submit_stage_report", { outcome: "done", summary: "Done" });
  await run.step();
  await addComment(shop, "One more thing");
  await run.end({ finished: true });

  const next = await runner.start();
  expect(next.run.stage).toBe("implement");
  expect(next.opening.message).toMatch(/## New comments[^]*One more thing/);
  await addComment(shop, "Never mind");
  await shop.move("CANCELLED");
  expect(await receipts(shop)).toEqual(["MISSED", "DELIVERED"]);
});

test("assumptions are confirmed together, and one that was rejected meanwhile stays so", async ({
  shop,
  agent,
}) => {
  const assumptions = [];
  for (const assumption of ["Euros", "UTC"])
    assumptions.push((await agent.call("record_assumption", { assumption })).id);
  await shop.api.mutate("assumptionReject", { assumption: assumptions[0], correction: "Pounds" });
  const confirm = (ids) =>
    shop.api.mutate("assumptionsConfirm", { assumptions: ids }, "{ review }");

  await expect(confirm([...assumptions, "none"])).rejects.toMatchObject(refusal("NOT_FOUND"));
  expect(await confirm(assumptions)).toEqual([{ review: "REJECTED" }, { review: "CONFIRMED" }]);
});

test("a review has what the builder said, and then the reviewing agent", async ({
  shop,
  runner,
}) => {
  await shop.configure({ reviewMode: "HUMAN" });
  await finishAt(await runner.start(), "a".repeat(40), {}, "Built the cart.");
  await finishAt(await runner.start(), "a".repeat(40), {}, "It is right.");

  expect((await shop.systemQuestion()).context).toBe(
    "Built the cart.\n\n**Stage “review”:** It is right.",
  );
});
