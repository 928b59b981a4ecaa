import { newRunner } from "./support/runner.ts";
import { expect, longTest, test } from "./support/test.ts";

const hours = 3600;
const limit = (cause, retryAfterSeconds) => ({
  failure: { cause, message: "Not now", retryAfterSeconds },
});
const read = (shop) =>
  shop.api(
    `{ ticket(key: "${shop.ticket}") { state resumesAt whyUnclaimed questions { id status prompt } } }`,
  );
const statuses = async (shop) => (await read(shop)).questions.map(({ status }) => status);

async function readyWith(shop, fields) {
  await shop.move("READY");
  return newRunner(shop, fields);
}

function untilWithdrawn(shop) {
  const live = shop.api.subscribe(
    `subscription { ticket(key: "${shop.ticket}") { questions { status } } }`,
  );
  return live
    .until(({ questions }) => questions.every(({ status }) => status === "WITHDRAWN"))
    .finally(live.close);
}

/** Resolves with the claim once the back-off's job has run. */
async function startWhenFree(runner) {
  const news = runner.goOnline();
  await news.until(({ hasWork }) => hasWork).finally(news.close);
  return runner.start();
}

test("a limit with a reset parks the run, asks nobody, and says when the ticket resumes", async ({
  shop,
  clock,
}) => {
  const runner = await readyWith(shop);
  const news = runner.goOnline();
  await news.until(() => true);
  const ended = await (await runner.start()).end(limit("USAGE_LIMIT", 5 * hours));

  expect([ended.state, await runner.claim()]).toEqual(["PARKED", null]);
  expect(await read(shop)).toMatchObject({
    state: "READY",
    questions: [],
    resumesAt: new Date(Number(clock.now()) + 5 * hours * 1000).toISOString(),
    whyUnclaimed: expect.stringContaining("usage limit"),
  });
  news.close();
  clock.advance(5 * hours);
  expect((await runner.claim()).run.ticket.key).toBe(shop.ticket);
  expect((await read(shop)).resumesAt).toBeNull();
});

test("another kind of agent goes on with a conversation whose own agent rests", async ({
  shop,
}) => {
  const runner = await readyWith(shop);
  const news = runner.goOnline();
  await news.until(() => true);
  const run = await runner.start();
  await run.transcript("PUT", "words");
  await run.end(limit("USAGE_LIMIT", hours));
  expect(await (await newRunner(shop, { agent: "codex" })).claim()).toMatchObject({
    sessionId: null,
  });
  news.close();
});

test("the fallback works only while the first agent rests, and then nobody is asked", async ({
  shop,
  clock,
}) => {
  const runner = await readyWith(shop, { fallbackAgent: "codex" });
  const agentOf = async ({ run }) =>
    (await shop.api(`{ run(id: "${run.id}") { fallbackAgent } }`)).fallbackAgent;
  await (await runner.start()).end(limit("QUOTA"));
  const second = await runner.start();
  await second.end({});
  clock.advance(60);
  expect([
    await agentOf(second),
    await agentOf(await runner.claim()),
    await statuses(shop),
  ]).toEqual(["codex", null, []]);
});

longTest(
  "with no time it tries at growing intervals, and asks once after 12 hours",
  async ({ shop, clock }) => {
    const runner = await readyWith(shop);
    const asked = [];
    await (await runner.start()).end(limit("USAGE_LIMIT"));
    for (const minutes of [1, 2, 4, 8, 16, 32, ...Array.from({ length: 12 }, () => 60)]) {
      clock.advance(minutes * 60 - 1);
      expect(await runner.claim()).toBeNull();
      clock.advance(1);
      asked.push((await statuses(shop)).length);
      await (await runner.start()).end(limit("USAGE_LIMIT"));
    }
    expect(asked.join("")).toBe("000000000000000011");
  },
);

test.for([
  ["QUOTA", undefined, 60],
  ["USAGE_LIMIT", 13 * hours, 13 * hours],
])(
  "%s for %s s asks once, and the question withdraws itself when work goes on",
  async ([cause, seconds, wait], { shop, clock }) => {
    const runner = await readyWith(shop);
    await shop.move("READY", await shop.newTicket());
    for (const run of [await runner.start(), await runner.start()])
      await run.end(limit(cause, seconds));
    expect(await shop.inbox()).toHaveLength(1);

    clock.advance(wait);
    await (await runner.start()).meter(1, 100);

    expect((await untilWithdrawn(shop)).questions).toHaveLength(1);
  },
);

test("“Retry” ends the rest at once", async ({ shop }) => {
  const runner = await readyWith(shop);
  await (await runner.start()).end(limit("USAGE_LIMIT", 90 * hours));
  const [{ id }] = (await read(shop)).questions;
  await shop.api.mutate("questionAnswer", { question: id, text: "Retry" });
  await runner.start();
  expect((await shop.api(`{ question(id: "${id}") { answer { receipt } } }`)).answer.receipt).toBe(
    "DELIVERED",
  );
});

test("an error that nobody can read asks once, and is tried until it is over", async ({
  shop,
  clock,
}) => {
  const runner = await readyWith(shop);
  for (const seconds of [5, 30, 60, 120, 240]) {
    await (await startWhenFree(runner)).end(limit("AGENT_ERROR"));
    clock.advance(seconds);
  }
  expect(await statuses(shop)).toEqual(["OPEN"]);
  await (await startWhenFree(runner)).meter(1, 100);
  expect((await untilWithdrawn(shop)).questions).toHaveLength(1);
});

test("a run that works and then fails, again and again, waits for a human", async ({
  shop,
  clock,
}) => {
  const runner = await readyWith(shop);
  for (const seconds of [5, 30, hours]) {
    const run = await startWhenFree(runner);
    await run.meter(1, 100);
    await run.end(limit("AGENT_ERROR"));
    clock.advance(seconds);
  }
  expect([(await read(shop)).state, await runner.claim()]).toEqual(["WAITING_FOR_ANSWER", null]);
});
