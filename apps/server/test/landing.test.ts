import { vi } from "vitest";
import { commitOf, openDock } from "./support/landing.ts";
import { newRunner } from "./support/runner.ts";
import { expect, longTest, refusal, test } from "./support/test.ts";

const patiently = { timeout: 20_000, interval: 10 };
const saying = (words) => expect.stringContaining(words);
const pullRequest = { pullRequest: 7, url: "https://github.example/acme/shop/pull/7" };

longTest(
  "with landing off nothing lands, and turning it on approves nothing from before",
  async ({ shop }) => {
    const dock = await openDock(shop, { landing: "OFF", reviewMode: "HUMAN" });
    const ticket = await dock.finished();
    await dock.answer(ticket, "Approve");

    expect(await shop.read("{ state landedAt landing { state } }", ticket)).toEqual({
      state: "DONE",
      landedAt: null,
      landing: null,
    });
    expect([await dock.toLand(), await dock.watched(), await dock.claim()]).toEqual([[], [], null]);
    expect(await dock.look(ticket, "LANDED")).toBe(false);
    await expect(dock.land([ticket])).rejects.toMatchObject(refusal("CONFLICT", "landing is off"));
    expect(await shop.history(ticket)).not.toContain("land");

    await shop.configure({ landing: "MERGE" });
    expect([await dock.toLand(), await dock.claim()]).toEqual([[[ticket, "READY"]], null]);
  },
);

test("an approval lands its commit once it is released, and only once", async ({ shop, clock }) => {
  const dock = await openDock(shop, { reviewMode: "HUMAN" });
  const ticket = await dock.finished();
  const review = await shop.systemQuestion(ticket);
  expect(review.suggestedAnswers[0].description).toContain("merged into the base branch");
  await shop.answer(review, "Approve", { undoSeconds: 5 });
  expect(await dock.claim()).toBeNull();
  clock.advance(5);

  const landing = await vi.waitUntil(dock.claim, patiently);
  expect(landing).toMatchObject({ way: "MERGE", commit: commitOf(ticket), approvedBy: "Admin" });
  expect([await landing.end("LANDED"), await landing.end("LANDED")]).toEqual([true, false]);
  await dock.land([ticket]);

  expect(
    await shop.read("{ state landedAt landing { state } runs { stage state } }", ticket),
  ).toEqual({
    state: "DONE",
    landedAt: expect.any(String),
    landing: { state: "LANDED" },
    runs: [
      { stage: "land", state: "FINISHED" },
      { stage: "implement", state: "FINISHED" },
    ],
  });
  expect([await dock.toLand(), await dock.claim()]).toEqual([[], null]);
});

test("an approval that leads to another stage, and a move by hand, are no word", async ({
  shop,
}) => {
  const stages = [
    { name: "build", on: { done: "look" } },
    { name: "look", by: "human", on: { done: "polish", failed: "build" } },
    { name: "polish", on: { done: "done" } },
  ];
  const dock = await openDock(shop, { pipelines: JSON.stringify({ default: stages }) });
  const [polished, moved] = [await dock.finished(), await dock.finished()];
  await dock.answer(polished, "Approve");
  await dock.work("polished");
  await shop.move("DONE", moved);

  expect(await dock.toLand()).toEqual([
    [polished, "READY"],
    [moved, "READY"],
  ]);
  expect(await dock.claim()).toBeNull();
});

test("ticketsLand takes all or none, and only the commits that were shown", async ({ shop }) => {
  const dock = await openDock(shop);
  const ticket = await dock.finished();
  const refuses = (tickets, commits, code, words) =>
    expect(dock.land(tickets, commits)).rejects.toMatchObject(refusal(code, words));

  await refuses([ticket], [commitOf("older")], "CONFLICT", "has changed since");
  await refuses([ticket], [], "INVALID", "one commit for each");
  await refuses([ticket], ["main"], "INVALID", "commit's id");
  await refuses([], undefined, "INVALID", "at least one");
  await refuses([ticket, shop.ticket], undefined, "CONFLICT", "only finished work");
  await shop.move("DONE");
  await refuses([ticket, shop.ticket], undefined, "CONFLICT", "nothing to land");
  expect(await dock.claim()).toBeNull();

  await dock.land([ticket], [commitOf(ticket)]);
  expect(await dock.landing(ticket)).toMatchObject({ state: "QUEUED", note: saying("No runner") });
});

test("they land one at a time, blockers first, and never before a blocker has its own word", async ({
  shop,
}) => {
  const dock = await openDock(shop);
  const other = await newRunner(shop, { lands: true });
  const blocker = await dock.finished();
  const [built, apart] = [await dock.finished({ blockedBy: blocker }), await dock.finished()];
  // Its branch still holds the blocker's commits.
  await shop.api.mutate("ticketUnlink", { ticket: built, other: blocker, relation: "BLOCKED_BY" });
  await dock.land([built]);
  expect(await dock.claim()).toBeNull();
  expect((await dock.landing(built)).note).toContain(`${blocker}, which nobody has approved`);
  await shop.move("CANCELLED", blocker);
  expect(await dock.claim()).toBeNull();
  expect((await dock.landing(built)).note).toContain(`${blocker}, which was cancelled`);
  await shop.move("DONE", blocker);
  await dock.land([apart, blocker]);
  expect((await dock.toLand()).map(([key]) => key)).toEqual([blocker, built, apart]);

  for (const key of [blocker, built, apart]) {
    const claims = (await Promise.all([dock.claim(), dock.claim(other)])).filter(Boolean);
    expect(claims).toMatchObject([{ key }]);
    await claims[0].end("LANDED");
  }
});

test("a conflict goes back to the agent after the others, and its work is reviewed whatever the mode", async ({
  shop,
}) => {
  const dock = await openDock(shop);
  const [clashing, next] = [await dock.finished(), await dock.finished()];
  const online = dock.runner.goOnline();
  await online.until(() => true);
  await dock.land([clashing, next]);
  await (await dock.claim()).end("SENT_BACK", { note: "It conflicts with main.", output: "a.ts" });
  expect(await dock.toLand()).toContainEqual([clashing, "SENT_BACK"]);
  expect(await dock.runner.claim()).toBeNull();
  await (await dock.claim()).end("LANDED");

  const { opening } = await dock.work("mended");
  expect(opening.message).toMatch(/## Sent back[^]*conflicts with main\.\n\n```\na\.ts/);
  expect([await shop.state(clashing), await dock.claim()]).toEqual(["IN_REVIEW", null]);
  expect((await shop.systemQuestion(clashing)).context).toContain("It conflicts with main.");
  await dock.answer(clashing, "Request changes: keep both lines");
  expect((await dock.work("mended again")).opening.message).not.toContain("Sent back");
  await dock.answer(clashing, "Approve");
  expect(await dock.claim()).toMatchObject({ key: clashing, commit: commitOf("mended again") });
  online.close();
});

test.for([
  ["a reopening", (shop, ticket) => shop.move("BACKLOG", ticket)],
  ["another way of landing", (shop) => shop.configure({ landing: "PULL_REQUEST" })],
  ["another base branch", (shop) => shop.configure({ baseBranch: "release" })],
])("%s takes the word back, and stops a landing before its push", async ([, change], { shop }) => {
  const dock = await openDock(shop);
  const ticket = await dock.finished();
  await dock.land([ticket]);
  const landing = await dock.claim();
  await change(shop, ticket);

  expect(await landing.renew()).toBe(false);
  await shop.move("DONE", ticket);
  expect([await dock.toLand(), await dock.claim()]).toEqual([[[ticket, "READY"]], null]);
});

test("a branch that has moved needs a new word, and new work on a landed ticket lands again", async ({
  shop,
}) => {
  const dock = await openDock(shop);
  const ticket = await dock.finished();
  await dock.land([ticket]);
  const [commit, note] = [commitOf("by hand"), "Its branch has changed."];
  await (await dock.claim()).end("MOVED", { commit, note, diff: dock.diff });
  expect(await dock.landing(ticket)).toMatchObject({ state: "READY", commit, note });
  expect([await dock.claim(), await dock.look(ticket, "LANDED")]).toEqual([null, false]);

  await dock.look(ticket, "LANDED", { head: commit });
  await shop.move("READY", ticket);
  await dock.work("more");
  expect(await shop.read("{ landedAt landing { state } }", ticket)).toEqual({
    landedAt: null,
    landing: { state: "READY" },
  });
});

test("a landing whose runner dies is tried again, and the third time asks", async ({
  shop,
  clock,
}) => {
  const dock = await openDock(shop);
  const ticket = await dock.finished();
  await dock.land([ticket]);
  const first = await dock.claim();
  clock.advance(61);
  await expect.poll(async () => (await dock.landing(ticket)).state).toBe("QUEUED");
  expect(await first.renew()).toBe(false);
  await dock.claim();
  await dock.runner.restart();
  await (await dock.claim()).end("FAILED", { note: "Cannot read the repository." });

  expect(await shop.systemQuestion(ticket)).toMatchObject({
    prompt: saying("failed 3 times"),
    context: saying("Cannot read the repository."),
  });
  expect(await dock.claim()).toBeNull();
  // The first had pushed, and was only slow to say so.
  await first.end("LANDED");
  expect([(await dock.landing(ticket)).state, await shop.inbox()]).toEqual(["LANDED", []]);
});

test("a refused push asks once for the whole queue, and each answer does what it says", async ({
  shop,
}) => {
  const dock = await openDock(shop);
  const [first, second] = [await dock.finished(), await dock.finished()];
  const refuse = async () => (await dock.claim()).end("REFUSED", { note: "main is protected." });
  await dock.land([first, second]);
  await refuse();
  expect([await dock.claim(), await shop.inbox()]).toEqual([null, [saying("main is protected.")]]);
  expect((await dock.landing(second)).note).toContain(`question about landing ${first}`);

  await dock.answer(first, "Stop");
  expect([await shop.state(first), (await dock.landing(first)).state]).toEqual(["DONE", "READY"]);
  await refuse();
  await dock.answer(second, "Retry");
  await refuse();
  await dock.answer(second, "Request changes: drop the large file");
  expect((await dock.work("smaller")).opening.message).toContain("drop the large file");
  expect([await shop.state(second), await shop.changesets()]).toEqual(["IN_REVIEW", []]);
});

test("work that waits for a command is built on, and is merged anew without a ticket that is reopened", async ({
  shop,
}) => {
  const dock = await openDock(shop);
  const first = await dock.finished();
  const [second, clashing] = [await dock.finished({ blockedBy: first }), await dock.finished()];
  const waits = (landing, name) =>
    landing.end("AWAITS_COMMAND", { commit: commitOf(name), command: `git merge ${name}` });
  await dock.land([first, second, clashing]);
  await waits(await dock.claim(), "one");
  const next = await dock.claim();
  expect(next).toMatchObject({ key: second, onto: commitOf("one") });
  await waits(next, "two");
  expect(await dock.landing(first)).toMatchObject({ command: "git merge two" });
  await (await dock.claim()).end("SENT_BACK", { note: "It conflicts." });
  expect((await dock.work("mended")).blockerBranches).toEqual([
    `cuebox/${first}`,
    `cuebox/${second}`,
  ]);

  expect(await dock.look(first, "OUTDATED", { commit: commitOf("one") })).toBe(false);
  await shop.move("BACKLOG", second);
  expect(await dock.landing(first)).toMatchObject({ state: "QUEUED", command: null });
  expect(await dock.claim()).toMatchObject({ key: first, onto: null });
});

test("a pull request has the summary, decisions and assumptions, one watcher, and acts on each thing once", async ({
  shop,
}) => {
  const dock = await openDock(shop, { landing: "PULL_REQUEST" });
  const other = await newRunner(shop, { lands: true });
  const online = [dock.runner.goOnline(), other.goOnline()];
  await Promise.all(online.map((live) => live.until(() => true)));
  const ticket = await dock.finished({
    async during({ agent, step }) {
      await agent.call("record_assumption", { assumption: "Prices are net" });
      await shop.answer(await agent.ask("Which port?"), "443");
      await step();
    },
  });
  await dock.land([ticket]);
  const landing = await dock.claim();
  expect(landing.description).toEqual({
    summaries: [`Built ${ticket}`],
    decisions: [{ title: "Which port?", text: "443" }],
    assumptions: [{ text: "Prices are net", isConfirmed: false }],
  });
  await expect(landing.end("PULL_REQUEST")).rejects.toMatchObject(refusal("INVALID", "required"));
  await landing.end("PULL_REQUEST", pullRequest);
  expect([await dock.watched(), await dock.watched(other)]).toMatchObject([
    [{ pullRequest: 7 }],
    [],
  ]);

  const review = { note: "Ada asked for changes.", seen: ["review:1"] };
  expect(await dock.look(ticket, "SENT_BACK", review)).toBe(true);
  await dock.work(ticket);
  await dock.answer(ticket, "Approve");
  await (await dock.claim()).end("PULL_REQUEST", pullRequest);
  expect(await dock.look(ticket, "SENT_BACK", review)).toBe(false);
  expect(await dock.landing(ticket)).toMatchObject({ state: "PULL_REQUEST", url: pullRequest.url });
  for (const live of online) live.close();
});

test("a rate limit puts a landing off, and says so", async ({ shop, clock }) => {
  const dock = await openDock(shop, { landing: "PULL_REQUEST" });
  const ticket = await dock.finished();
  await dock.land([ticket]);
  await (await dock.claim()).end("POSTPONED", { note: "At the limit.", retryAfterSeconds: 40 });
  const online = dock.runner.goOnline();
  await online.until(() => true);

  expect([await dock.claim(), (await dock.landing(ticket)).note]).toEqual([null, "At the limit."]);
  clock.advance(40);
  await expect.poll(dock.claim).toMatchObject({ key: ticket });
  online.close();
});

test("a runner that knows nothing of landing is given none, and its work is found by one that does", async ({
  shop,
}) => {
  const dock = await openDock(shop, { reviewMode: "HUMAN" });
  const released = await newRunner(shop);
  const [queued, reworked] = [await dock.finished(), await dock.finished()];
  await dock.answer(queued, "Approve");
  await dock.answer(reworked, "Request changes: more");
  const run = await released.start();
  await run.agent.call("submit_stage_report", { outcome: "done", summary: "More" });
  await run.end({ finished: (await run.step()).action === "FINISH", diff: dock.diff });
  await dock.answer(reworked, "Approve");

  expect([await released.claim(), await dock.claim(released)]).toEqual([null, null]);
  expect(await dock.watched()).toContainEqual(
    expect.objectContaining({ key: reworked, head: null }),
  );
  await dock.look(reworked, "MOVED", { head: null, commit: commitOf("more"), diff: dock.diff });
  expect(await dock.landing(reworked)).toMatchObject({ state: "READY", commit: commitOf("more") });
});

test("a ticket whose branch is gone has nothing to land, until the branch is back", async ({
  shop,
}) => {
  const dock = await openDock(shop);
  const ticket = await dock.finished();
  await dock.look(ticket, "GONE");
  expect([await dock.landing(ticket), await dock.toLand()]).toEqual([null, []]);
  await expect(dock.land([ticket])).rejects.toMatchObject(refusal("CONFLICT", "branch is gone"));

  await dock.look(ticket, "MOVED", { commit: commitOf(ticket), diff: dock.diff });
  expect(await dock.toLand()).toEqual([[ticket, "READY"]]);
});
