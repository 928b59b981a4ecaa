import { importAs } from "./support/data.ts";
import { commitOf } from "./support/landing.ts";
import { openNight, shortWindow } from "./support/night.ts";
import { entry, expect, longTest, refusal, test } from "./support/test.ts";

const store = entry("Which store should the cart use?", { recommended_answer: "SQLite" });
const ask = (run, questions) => run.agent.call("record_open_questions", { questions });

/** The first ticket went ahead on a recommendation, the second on the first, and the third on the second. */
async function buildStack(shop, settings) {
  const night = await openNight(shop, settings);
  const first = await night.ready();
  const second = await night.ready(first);
  const third = await night.ready(second);
  await night.work(first, async (run) => {
    await ask(run, [store]);
    const next = run.step();
    await night.pass(shortWindow);
    expect((await next).message).toMatch(/## Go ahead[^]*Recommended: SQLite/);
  });
  expect((await night.work(second)).blockerBranches).toEqual([`cuebox/${first}`]);
  await night.work(third);
  const keys = [first, second, third];
  const [question] = (await shop.read("{ questions { id } }", first)).questions;
  const read = async (selection) => {
    await night.settled();
    return Promise.all(keys.map((key) => shop.read(selection, key)));
  };
  const states = async () => (await read("{ state }")).map(({ state }) => state);
  return { night, keys, question, read, states };
}

const all = (value) => [value, value, value];

test("work goes ahead past the window, and the recommended answer makes it count with no run", async ({
  shop,
}) => {
  const { night, keys, question, read, states } = await buildStack(shop);

  expect(await read("{ state provisional built restsOn }")).toEqual(
    ["the recommendation of Q1", `the work of ${keys[0]}`, `the work of ${keys[1]}`].map(
      (restsOn) => ({
        state: "WAITING_FOR_ANSWER",
        provisional: true,
        built: true,
        restsOn,
      }),
    ),
  );
  const open =
    "{ inbox { nodes { status blocking presumed reworks { key } ticket { waitingBehind } } } }";
  await expect
    .poll(async () => (await shop.api(open)).nodes)
    .toEqual([
      {
        status: "OPEN",
        blocking: true,
        presumed: true,
        reworks: keys.map((key) => ({ key })),
        ticket: { waitingBehind: 2 },
      },
    ]);
  await expect(shop.move("DONE", keys[1])).rejects.toMatchObject(
    refusal("CONFLICT", "is provisional"),
  );
  await expect(night.land(keys)).rejects.toMatchObject(refusal("CONFLICT", "only finished work"));

  await shop.answer(question, "SQLite", { undoSeconds: 5 });
  expect(await states()).toEqual(all("WAITING_FOR_ANSWER"));
  await night.pass(5);

  expect(await read("{ state provisional }")).toEqual(all({ state: "DONE", provisional: false }));
  expect(await night.runner.claim()).toBeNull();
  expect((await shop.question(question)).answer.receipt).toBe("NOT_NEEDED");
});

test("another answer reworks what rests on it, in order, and tells each why", async ({ shop }) => {
  const { night, keys, question, states } = await buildStack(shop);
  const apart = await night.finished();

  await shop.answer(question, "Redis");

  expect(await states()).toEqual(all("NEEDS_REVISION"));
  for (const [index, key] of keys.entries()) {
    const run = await night.work(`${key} again`, async () =>
      expect(await night.runner.claim()).toBeNull(),
    );
    expect(run.run.ticket.key).toBe(key);
    expect(run.opening.message).toMatch(/correction[^]*Redis/);
    if (index > 0)
      expect(run.opening.message).toContain(`built on ${keys[index - 1]}, which has been reworked`);
    await night.settled();
  }
  expect([await states(), await night.runner.claim()]).toEqual([all("DONE"), null]);
  expect((await shop.read("{ runs { id } }", apart)).runs).toHaveLength(1);
});

longTest(
  "an approval of provisional work waits for what it rests on, and then lands in order",
  async ({ shop }) => {
    const { night, keys, question, states } = await buildStack(shop, { reviewMode: "HUMAN" });
    await expect(night.answer(keys[0], "Approve")).rejects.toMatchObject(
      refusal("CONFLICT", "Answer Q1 first"),
    );
    const [approve] = (
      await shop.read("{ questions { suggestedAnswers { description } } }", keys[2])
    ).questions[0].suggestedAnswers;
    expect(approve.description).toMatch(/^Once what it rests on is accepted, .* is merged/);
    await night.answer(keys[2], "Approve");
    await night.answer(keys[1], "Approve");
    expect([await states(), await night.claim()]).toEqual([
      ["IN_REVIEW", "WAITING_FOR_ANSWER", "WAITING_FOR_ANSWER"],
      null,
    ]);

    await shop.answer(question, "SQLite");
    await night.answer(keys[0], "Approve");

    expect(await states()).toEqual(all("DONE"));
    for (const key of keys) {
      const landing = await night.claim();
      expect(landing.commit).toBe(commitOf(key));
      await landing.end("LANDED");
    }
  },
);

test("a correction that is released with an approval wins", async ({ shop }) => {
  const { night, keys, question, states } = await buildStack(shop, { reviewMode: "HUMAN" });
  await shop.answer(question, "Redis", { undoSeconds: 9 });
  await night.answer(keys[0], "Approve", { undoSeconds: 2 });
  await night.pass(2);
  expect(await night.claim()).toBeNull();
  await night.pass(7);

  expect([await states(), await night.claim(), await shop.inbox()]).toEqual([
    all("NEEDS_REVISION"),
    null,
    [],
  ]);
});

test("the work of a blocker that is cancelled is taken out again", async ({ shop }) => {
  const { night, keys, states } = await buildStack(shop);
  await shop.move("CANCELLED", keys[0]);
  expect(await states()).toEqual(["CANCELLED", "NEEDS_REVISION", "NEEDS_REVISION"]);

  const run = await night.work("alone");

  expect(run.blockerBranches).toEqual([]);
  expect(run.opening.message).toMatch(/which is cancelled[^]*Take it out/);
});

test("a parked ticket goes ahead in a new run, whose agent cannot close the question", async ({
  shop,
}) => {
  const night = await openNight(shop);
  const ticket = await night.ready();
  const parked = await night.runner.start();
  await ask(parked, [store]);
  await parked.end();
  expect(await night.runner.claim()).toBeNull();
  await night.pass(shortWindow);
  await night.sandbox(false);
  expect(await night.runner.claim()).toBeNull();
  await night.sandbox(true);

  const run = await night.runner.start();

  expect(run.opening.message).toContain("Recommended: SQLite");
  await expect(run.agent.call("record_open_questions", { withdraw: ["Q1"] })).rejects.toThrow(
    /until a human answers/,
  );
  await ask(run, [store]);
  await run.finish();
  expect(await shop.read("{ built questions { status } }", ticket)).toEqual({
    built: true,
    questions: [{ status: "OPEN" }],
  });
});

test.for([
  ["money", [entry("Should we charge a fee for returns?", { recommended_answer: "Yes" })]],
  ["credentials", [entry("Which API key should it use?", { recommended_answer: "The old one" })]],
  ["what is hard to undo", [{ ...store, context: "That means we drop the carts table." }]],
  ["a question with no recommendation", [store, entry("Which port?")]],
  ["a project that does not work ahead", [store], { workAhead: false }],
])("nothing goes ahead on %s", async ([, questions, settings], { shop }) => {
  const night = await openNight(shop, settings);
  await night.ready(await night.ready());
  const run = await night.runner.start();
  await ask(run, questions);
  await night.pass(shortWindow);

  expect((await run.step()).action).toBe("PARK");
  await run.end();
  await night.settled();
  expect(await night.runner.claim()).toBeNull();
});

test("done work is brought up to date with a reworked blocker, unless it is merged", async ({
  shop,
}) => {
  const night = await openNight(shop, { workAhead: false, landing: "OFF" });
  const blocker = await night.finished();
  const [stale, merged] = [
    await night.finished({ blockedBy: blocker }),
    await night.finished({ blockedBy: blocker }),
  ];
  const states = async () => (
    await night.settled(),
    Promise.all([shop.state(stale), shop.state(merged)])
  );
  await shop.move("BACKLOG", blocker);
  await shop.move("DONE", blocker);
  await shop.move("READY", blocker);
  expect(await states()).toEqual(["DONE", "DONE"]);

  const run = await night.runner.start();
  await run.agent.call("submit_stage_report", { outcome: "done", summary: "Again" });
  await run.step();
  await run.end({
    finished: true,
    pushed: { branch: run.branch, head: commitOf("again") },
    merged: [merged],
  });

  expect(run.dependents).toEqual([{ key: stale }, { key: merged }]);
  expect(await states()).toEqual(["NEEDS_REVISION", "DONE"]);
  expect((await night.work("updated")).opening.message).toContain("has been reworked");
  expect(await states()).toEqual(["DONE", "DONE"]);
});

test("cancelling and reopening settles neither the question nor what was built on the ticket", async ({
  shop,
}) => {
  const { night, keys, question, states } = await buildStack(shop);
  await shop.move("PAUSED", keys[1]);
  await shop.move("CANCELLED", keys[0]);
  await expect(shop.move("DONE", keys[0])).rejects.toMatchObject(
    refusal("CONFLICT", "is provisional"),
  );

  await shop.move("READY", keys[0]);
  await night.work("again");

  expect(await shop.read("{ built }", keys[0])).toEqual({ built: true });
  expect(await shop.inbox()).toEqual(["Which store should the cart use?"]);
  await shop.answer(await shop.question(question), "SQLite");
  await shop.api.mutate("ticketUnpause", { ticket: keys[1] });
  expect(await states()).toEqual(["DONE", "NEEDS_REVISION", "NEEDS_REVISION"]);
});

test("another answer takes a ticket back from a stage that only reviews", async ({ shop }) => {
  const stages = [
    { name: "implement", on: { done: "review" } },
    { name: "review", on: { done: "done" } },
  ];
  const night = await openNight(shop, { pipelines: JSON.stringify({ default: stages }) });
  const ticket = await night.ready();
  await night.work(ticket, async (run) => {
    await ask(run, [store]);
    await night.pass(shortWindow);
    await run.step();
  });
  const review = await night.runner.start();

  const [question] = (await shop.read("{ questions { id } }", ticket)).questions;
  await shop.answer(question, "Redis");

  expect([review.run.stage, (await review.step()).action]).toEqual(["review", "PARK"]);
  await review.end();
  const { run, opening } = await night.runner.start();
  expect([run.stage, opening.message]).toEqual(["implement", expect.stringContaining("Redis")]);
});

test("a stack that attached agents take over is corrected, and can be finished", async ({
  shop,
}) => {
  const { keys, question, states } = await buildStack(shop);
  for (const ticket of keys.slice(0, 2))
    await shop.api.mutate("ticketDriverSet", { ticket, driver: "ATTACHED" });

  await shop.answer(question, "Redis");
  await shop.move("DONE", keys[0]);

  await expect.poll(states).toEqual(["DONE", "NEEDS_REVISION", "NEEDS_REVISION"]);
  expect(await shop.read("{ provisional comments { nodes { text } } }", keys[1])).toEqual({
    provisional: false,
    comments: { nodes: [{ text: expect.stringContaining("Merge its new work") }] },
  });
  await shop.move("IN_REVIEW", keys[1]);
  expect(await shop.state(keys[1])).toBe("IN_REVIEW");
});

test("an import that removes a link has the blocker's work taken out", async ({ shop }) => {
  const night = await openNight(shop, { reviewMode: "HUMAN" });
  const send = (blocker) =>
    importAs(shop.api, shop.key, `ID,Title,Blocked by\nA,Mix,\nB,Bake,${blocker}`);
  await send("A");
  const keys = [`${shop.key}-2`, `${shop.key}-3`];
  for (const key of keys) {
    await shop.move("READY", key);
    await night.work(key);
  }
  await night.answer(keys[1], "Approve");
  await night.settled();

  await send("");

  await expect.poll(() => shop.state(keys[1])).toBe("NEEDS_REVISION");
});
