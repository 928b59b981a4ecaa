import { newLender } from "./support/lender.ts";
import { newRunner } from "./support/runner.ts";
import { expect, longTest, refusal, test, times, windowSeconds } from "./support/test.ts";

const fields = `{
  preparation { isRunning isInspected read pending unread questions tokensUsed problem }
  gainFromWorkAhead
  obstacles { kind problem remedy output }
  tickets { key outlook cause reason remedy reading { state note } questions { id } }
}`;
const tonightOf = (shop) => shop.api(`{ tonight(project: "${shop.key}") ${fields} }`);
const prepare = (shop) => shop.api.mutate("tonightPrepare", { project: shop.key }, "");
const kindsIn = async (shop) => (await tonightOf(shop)).obstacles.map(({ kind }) => kind);

function until(shop, passes) {
  const live = shop.api.subscribe(`subscription { tonight(project: "${shop.key}") ${fields} }`);
  return live.until(passes).finally(live.close);
}

const whenOver = (shop) => until(shop, ({ preparation }) => !preparation.isRunning);

async function ready(shop, given) {
  const key = await shop.newTicket(given);
  await shop.move("READY", key);
  return key;
}

async function read(lender, ...questions) {
  const reading = await lender.next();
  await reading.call("finish_reading", { summary: "Small.", questions });
  await reading.end();
  return reading;
}

const worker = { slots: 1 };

test("a reading asks the usual way, moves nothing, and its answer reaches the run", async ({
  shop,
}) => {
  const first = await ready(shop, { description: "Print receipts" });
  const behind = await ready(shop, { blockedBy: [first] });
  await expect(prepare(shop)).rejects.toMatchObject(refusal("CONFLICT", "No runner"));
  const rule = await shop.note("Which time zone?", "UTC");
  await shop.api.mutate("knowledgeUpdate", { entry: rule.id, standing: true });
  const lender = await newLender(shop, worker);
  await prepare(shop);
  expect(await lender.claim()).toBeNull();

  const product = {
    question: "Always print?",
    kind: "product",
    suggested_answers: [{ label: "Yes" }],
  };
  const reading = await read(lender, product, { question: "Which time zone?" });
  expect(reading).toMatchObject({
    readsRepository: true,
    prompt: expect.stringMatching(/Print receipts[^]*UTC/),
  });
  const waiting = [await lender.next()];
  // The planner's brief and the next reading are opened side by side.
  for (const one of waiting) {
    const isReading = one.tools.includes("finish_reading");
    await (isReading
      ? one.call("finish_reading", { summary: "Small.", questions: [{ question: "Which queue?" }] })
      : one.call("escalate", { reason: "Unclear." }));
    await one.end({ tokens: isReading ? 100 : 0 });
    if (!isReading) waiting.push(await lender.next());
  }
  const { preparation, tickets } = await whenOver(shop);
  expect(preparation).toMatchObject({ read: 2, unread: 0, questions: 3, tokensUsed: 200 });
  const selection = "{ state driver tokensUsed questions { route answer { text } } }";
  const untouched = { state: "READY", driver: null, tokensUsed: 100 };
  expect([await shop.read(selection, first), await shop.read(selection, behind)]).toMatchObject([
    {
      ...untouched,
      questions: [
        { route: "HUMAN", answer: null },
        { answer: { text: expect.stringContaining("UTC") } },
      ],
    },
    { ...untouched, questions: [{ route: "PLANNER" }] },
  ]);

  expect(await lender.claim()).toBeNull();
  const [asked] = tickets[0].questions;
  expect((await shop.answer(asked, "Only on request")).answer.receiptNote).toContain("free slot");
  await prepare(shop);
  expect((await tonightOf(shop)).preparation).toMatchObject({ isRunning: false, read: 2 });
  expect((await lender.start()).opening.message).toMatch(/Only on request[^]*UTC/);
  expect((await shop.question(asked)).answer.receipt).toBe("DELIVERED");

  await shop.api.mutate("commentCreate", { ticket: behind, text: "Also by mail" });
  expect((await tonightOf(shop)).preparation).toMatchObject({ read: 1, unread: 1 });
});

test.for([
  ["a person", null, (shop) => shop.api.mutate("tonightStop", { project: shop.key }, "")],
  ["a lost runner", "went offline", (_, lender) => lender.leave()],
  [
    "a usage limit",
    "at a limit",
    (_, __, reading) => reading.end({ failure: { cause: "USAGE_LIMIT", message: "Limit" } }),
  ],
  [
    "a signed-out agent",
    "signed out",
    (_, __, reading) => reading.end({ failure: { cause: "SIGNED_OUT", message: "401" } }),
  ],
])(
  "stopped by %s, it leaves nothing stuck, and goes on where it was",
  async ([, problem, stop], { shop }) => {
    const keys = [await ready(shop), await ready(shop), await ready(shop)];
    const lender = await newLender(shop);
    await prepare(shop);
    await read(lender);
    const reading = await lender.next();
    await stop(shop, lender, reading);
    expect((await whenOver(shop)).preparation).toMatchObject({
      read: 1,
      unread: 2,
      problem: problem && expect.stringContaining(problem),
    });
    expect(
      await reading.call("finish_reading", {
        summary: "Late.",
        questions: [{ question: "Late?" }],
      }),
    ).toBe(401);
    await reading.end();
    expect((await shop.read("{ tokensUsed }", keys[1])).tokensUsed).toBe(100);

    lender.leave();
    const other = await newLender(shop, worker);
    expect([await other.claim(), await other.claim()]).not.toContain(null);
    await prepare(shop);
    expect((await read(other)).prompt).toContain(`"ticket_to_read": "${keys[2]}"`);
    expect((await whenOver(shop)).preparation).toMatchObject({ read: 2, unread: 0, problem: null });
  },
);

test("a ticket that is taken up while it is read gets no question, and a failure stops no other", async ({
  shop,
}) => {
  const keys = [await ready(shop), await ready(shop), await ready(shop)];
  const lender = await newLender(shop);
  await prepare(shop);
  const reading = await lender.next();
  await shop.move("IN_PROGRESS", keys[0]);
  await reading.call("finish_reading", { summary: "Late.", questions: [{ question: "Late?" }] });
  await reading.end();
  await (await lender.next()).end();
  await read(lender);
  const { tickets } = await whenOver(shop);
  expect(tickets.map(({ reading: one }) => one?.state)).toEqual([undefined, "FAILED", "READ"]);
  expect(await shop.inbox()).toEqual([]);
});

test("the forecast says what each ticket waits for", async ({ shop }) => {
  const runner = await newRunner(shop, worker);
  const asking = await ready(shop);
  const run = await runner.start();
  await run.agent.ask("Which port?");
  await run.end({});
  const spent = await ready(shop);
  await shop.configure({ ticketTokenBudget: 200_000 });
  await shop.database.ticket.update({ where: { key: spent }, data: { tokensUsed: 200_000 } });
  const [plain, reviewed] = [await ready(shop), await ready(shop)];
  await shop.api.mutate("ticketUpdate", { ticket: reviewed, reviewMode: "HUMAN" });
  await ready(shop, { type: "ANALYSIS" });
  for (const blocker of [plain, reviewed, asking, shop.ticket])
    await ready(shop, { blockedBy: [blocker] });

  const { tickets } = await tonightOf(shop);
  expect(tickets.map(({ outlook, cause, reason }) => [outlook, cause, reason])).toEqual([
    ["WAITS", "QUESTION", "It waits for an answer to Q1."],
    ["WAITS", "BUDGET", "Its tokens are used up."],
    ["FINISHES", null, null],
    ...times(2, () => ["REVIEW", "REVIEW", "It is not done until you have reviewed it."]),
    ["FINISHES", null, null],
    ["WAITS", "BLOCKER", `It is behind ${reviewed}, which waits for your review.`],
    ["WAITS", "BLOCKER", `It is behind ${asking}, which waits too.`],
    ["WAITS", "BLOCKER", `It is behind ${shop.ticket}, which is in the backlog.`],
  ]);
  expect(tickets.filter(({ outlook, remedy }) => outlook === "WAITS" && !remedy)).toEqual([]);
});

longTest(
  "with work ahead, the forecast is right about what is built by morning",
  async ({ shop, clock }) => {
    await shop.configure({
      pipelines: JSON.stringify({ default: [{ name: "implement", on: { done: "done" } }] }),
    });
    const [safe, costly, open, reviewed] = [
      await ready(shop),
      await ready(shop),
      await ready(shop),
      await ready(shop),
    ];
    await shop.api.mutate("ticketUpdate", { ticket: reviewed, reviewMode: "HUMAN" });
    const lender = await newLender(shop, worker);
    await prepare(shop);
    const asks = {
      [safe]: [{ question: "Which colour?", recommended_answer: "Blue" }],
      [costly]: [{ question: "Which price?", recommended_answer: "Ten" }],
      [open]: [{ question: "Which shape?" }],
      [reviewed]: [],
    };
    // Four readings, and the planner's attempt at each question.
    for (let left = 7; left > 0; left--) {
      const one = await lender.next();
      const questions = asks[/"ticket_to_read": "(.+)"/.exec(one.prompt)?.[1]];
      await (questions
        ? one.call("finish_reading", { summary: "Small.", questions })
        : one.call("escalate", { reason: "No." }));
      await one.end();
    }
    await whenOver(shop);
    const chained = await ready(shop, { blockedBy: [reviewed] });
    for (const blocker of [chained, safe, costly]) await ready(shop, { blockedBy: [blocker] });
    const outlooks = async () => (await tonightOf(shop)).tickets.map(({ outlook }) => outlook);
    const unaided = ["WAITS", "WAITS", "WAITS", "REVIEW", ...times(4, () => "WAITS")];
    await shop.configure({ workAhead: true });
    expect(await outlooks()).toEqual(unaided);
    await shop.configure({ workAhead: false });
    await lender.api.mutate("runnerDescribe", { runner: lender.id, sandboxed: true });
    expect([await outlooks(), (await tonightOf(shop)).gainFromWorkAhead]).toEqual([unaided, 4]);
    await shop.configure({ workAhead: true });
    const foretold = [
      "PROVISIONAL",
      "WAITS",
      "WAITS",
      "REVIEW",
      ...times(3, () => "PROVISIONAL"),
      "WAITS",
    ];
    expect(await outlooks()).toEqual(foretold);

    const night = await newRunner(shop);
    lender.leave();
    await clock.advance(windowSeconds);
    await night.api.mutate("runnerDescribe", { runner: night.id, sandboxed: true });
    const online = night.goOnline();
    await expect
      .poll(() =>
        shop.database.question.count({ where: { projectId: shop.id, presumption: "DUE" } }),
      )
      .toBe(1);
    for (let run; (run = await night.claim());) {
      await run.step("NEW");
      await run.finish();
    }
    const morning = await shop.database.ticket.findMany({
      where: { projectId: shop.id, number: { gt: 1 } },
      orderBy: { number: "asc" },
    });
    const became = ({ state, built }) =>
      built ? "PROVISIONAL" : { IN_REVIEW: "REVIEW", READY: "WAITS" }[state];
    expect([morning.map(became), await outlooks()]).toEqual([foretold, foretold]);
    online.close();
  },
);

test("the forecast names what would stop the night, until its remedy is followed", async ({
  shop,
}) => {
  await shop.move("READY");
  async function sees(kind, remedy) {
    expect((await tonightOf(shop)).obstacles).toMatchObject([
      { kind, remedy: expect.stringContaining(remedy) },
    ]);
  }
  await sees("NO_RUNNER", "cuebox runner");
  const reader = await newLender(shop);
  const found = { runner: reader.id, base: { failed: "REPOSITORY" } };
  await reader.api.mutate("runnerInspectionReport", found, "");
  expect(await kindsIn(shop)).toEqual(["NO_RUNNER", "NO_SANDBOX", "REPOSITORY"]);
  const lender = await newLender(shop, worker);
  const { id: runner, api } = lender;
  const describe = (facts) => api.mutate("runnerDescribe", { runner, ...facts });
  const report = (facts) => api.mutate("runnerInspectionReport", { runner, ...facts }, "");
  const tryAgent = (cause, more) =>
    report({ agent: { tokens: 0, failure: cause && { cause, message: "No.", ...more } } });
  await describe({ sandboxNote: "Install bubblewrap." });
  await sees("NO_SANDBOX", "Install bubblewrap.");
  await describe({ sandboxed: true });

  await tryAgent("SIGNED_OUT");
  await sees("SIGNED_OUT", "Sign claude in");
  await tryAgent("QUOTA");
  await sees("AGENT_FAILS", "by hand");
  await tryAgent();

  const commands = { setupCommand: "make deps", checkCommand: "make test" };
  await shop.configure(commands);
  for (const [failed, kind] of [
    ["REPOSITORY", "REPOSITORY"],
    ["SETUP", "SETUP_FAILS"],
    ["CHECK", "CHECK_FAILS"],
  ]) {
    await report({ base: { ...commands, failed, output: "Error 1" } });
    await sees(kind, "check again");
  }
  await shop.configure({ checkCommand: "make check", dailyTokenBudget: 50_000 });
  await sees("BUDGET", "daily budget in the project's settings, by 50,000");
  await shop.configure({ dailyTokenBudget: 1_000_000, ticketTokenBudget: 50_000 });
  await sees("BUDGET", "budget of a ticket");
  await shop.configure({ ticketTokenBudget: 500_000, paused: true });
  await sees("PAUSED", "Unpause");
  await shop.configure({ paused: false });
  expect(await kindsIn(shop)).toEqual([]);

  await (await lender.start()).end({ failure: { cause: "SIGNED_OUT", message: "401" } });
  expect(await kindsIn(shop)).toEqual(["QUESTION", "SIGNED_OUT"]);
  await tryAgent("USAGE_LIMIT", { retryAfterSeconds: 86_400 });
  expect(await kindsIn(shop)).toEqual(["QUESTION", "USAGE_LIMIT"]);
});
