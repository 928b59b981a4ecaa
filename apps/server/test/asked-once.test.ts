import { expect, goingAhead, refusal, test, times } from "./support/test.ts";

const prompt = "Should timestamps be stored in UTC?";

/** Each on a ticket of its own, by an agent of its own. */
async function askApart(shop, words = prompt, more) {
  const ticket = await shop.newTicket();
  const agent = await shop.newAgent("Agent", ticket);
  return { ...(await agent.ask(words, more)), ticket, agent };
}

async function twinsOf(shop, { id }, count) {
  const read = async () =>
    (await shop.api(`{ question(id: "${id}") { twins { id } } }`)).twins.map((twin) => twin.id);
  shop.clock.advance(1);
  await expect.poll(read).toHaveLength(count);
  return read();
}

const entryOf = (shop, id) =>
  shop.api(
    `{ knowledgeEntry(id: "${id}") { standing superseded questionId reliedOnBy { key } reliance { outdated } } }`,
  );
const decide = async (shop, text = "Yes", more = {}) => {
  const asked = await askApart(shop, prompt, more);
  return { ...asked, decision: (await shop.answer(asked, text)).answer.decision.id };
};
const stand = (shop, entry, standing = true) =>
  shop.api.mutate("knowledgeUpdate", { entry, standing });
const outcomes = async (shop) => {
  shop.clock.advance(1);
  const all = (await shop.api("{ digest { outcomes { kind count } } }")).outcomes;
  return Object.fromEntries(
    all.filter(({ count }) => count).map(({ kind, count }) => [kind, count]),
  );
};

test("twins leave room among the similar questions for one that is no twin", async ({ shop }) => {
  const first = await askApart(shop);
  await Promise.all(times(5, () => askApart(shop)));
  const other = await askApart(shop, "Should timestamps not be stored in UTC?");
  await twinsOf(shop, first, 5);
  const { similar } = await shop.api(`{ question(id: "${first.id}") { similar { id } } }`);
  expect(similar).toHaveLength(5);
  expect(similar[0].id).toBe(other.id);
});

test("twins are one row, take one answer and one undo, and leave one decision", async ({
  shop,
  clock,
}) => {
  const [first, second, ahead] = [
    await askApart(shop),
    await askApart(shop, prompt.toUpperCase()),
    await askApart(shop, prompt, goingAhead),
  ];
  const other = await askApart(shop, "Should timestamps be stored as text?");
  const twins = await twinsOf(shop, second, 2);
  expect((await shop.api("{ inbox(groupTwins: true) { nodes { id } } }")).nodes).toEqual([
    { id: first.id },
    { id: other.id },
  ]);
  expect(await shop.inbox()).toHaveLength(4);
  await expect(shop.answer(second, "Yes", { twins: [other.id] })).rejects.toMatchObject(
    refusal("INVALID", "no twin"),
  );

  await shop.answer(second, "No", { twins, undoSeconds: 5 });
  await shop.undo(first);
  expect([await shop.inbox(), await shop.decisionCount()]).toMatchObject([{ length: 4 }, 0]);
  await shop.answer(second, "Yes", { twins, undoSeconds: 5 });
  clock.advance(5);

  expect(await second.agent.answerTo(second)).toBe("Yes");
  expect(await first.agent.answerTo(first)).toMatch(
    new RegExp(`${second.ticket} Q1.*“SHOULD TIMESTAMPS.*\\n\\nYes$`),
  );
  await ahead.agent.answerTo(ahead);
  const { answer } = await shop.question(first);
  expect([answer.decision.title, await shop.decisionCount()]).toEqual([prompt.toUpperCase(), 1]);
  expect(await entryOf(shop, answer.decision.id)).toMatchObject({
    questionId: second.id,
    reliedOnBy: { length: 3 },
  });
  expect(
    (await shop.api(`{ question(id: "${ahead.id}") { answer { correction } } }`)).answer.correction,
  ).toBe(false);
  expect(await outcomes(shop)).toEqual({ PERSON: 1, TWIN: 2, OPEN: 1 });
});

test("a twin that is reworded leaves its set, and a prompt that points at its context joins none", async ({
  shop,
}) => {
  const [first, second] = [await askApart(shop), await askApart(shop)];
  const apart = [
    await askApart(shop, "May I deploy this?", { context: "The new cart" }),
    await askApart(shop, "May I deploy this?", { context: "The new search" }),
    await askApart(shop, "May I run the migration?", { context: "On staging." }),
    await askApart(shop, "May I run the migration?", { context: "On production." }),
  ];
  await twinsOf(shop, first, 1);
  await expect.poll(() => shop.database.job.count({ where: { name: "match-repeats" } })).toBe(0);
  for (const asked of apart) await twinsOf(shop, asked, 0);

  await second.agent.call("record_open_questions", {
    update: [{ key: "Q1", prompt: "Local time?" }],
  });
  await expect(shop.answer(first, "Yes", { twins: [second.id] })).rejects.toMatchObject(
    refusal("INVALID", "no twin"),
  );
});

test("a decision is sent as the answer, with no copy, unless it changes first", async ({
  shop,
  clock,
}) => {
  const { decision: id } = await decide(shop);
  const [again, late, reworded] = [
    await askApart(shop),
    await askApart(shop),
    await askApart(shop, "Which zone?"),
  ];
  const send = (asked, more) =>
    shop.answer(asked, undefined, { decision: { id, version: 1 }, ...more });
  const settling = async (asked) =>
    (await shop.api(`{ question(id: "${asked.id}") { settledBy { id } } }`)).settledBy;
  expect([await settling(again), await settling(reworded)]).toEqual([{ id }, null]);

  await send(again);
  expect((await send(again)).answer).toMatchObject({ text: "Yes", decision: { id } });
  expect((await send(reworded)).answer.text).toContain(`“${prompt}”\n\nYes`);
  expect(await shop.decisionCount()).toBe(1);
  expect(await shop.api("{ suggestedRules { id } }")).toEqual([{ id }]);

  await send(late, { undoSeconds: 5 });
  await shop.api.mutate("knowledgeUpdate", { entry: id, body: "No" });
  clock.advance(5);
  await expect.poll(async () => (await shop.question(late)).status).toBe("OPEN");
  await expect(send(late)).rejects.toMatchObject(refusal("CONFLICT", "has changed"));
});

test("a standing rule reaches the next run, and answers only the very same question", async ({
  shop,
  runner,
  clock,
}) => {
  const details = { context: "For the audit log", suggested_answers: ["Yes", "No"] };
  const first = await askApart(shop, prompt, details);
  await shop.answer(first, "Yes", { undoSeconds: 5 });
  await shop.api.mutate("questionAnswerStandingSet", { question: first.id, standing: true });
  clock.advance(5);
  await first.agent.answerTo(first);

  const run = await runner.start();
  expect(run.opening.message).toMatch(/## Standing rules[^#]*in UTC\?\nYes/);
  expect(JSON.stringify((await first.agent.call("ticket_context")).sections)).toContain(
    "Standing rules",
  );
  const { id, questions, next } = await run.agent.call("raise_question", {
    question: prompt.toLowerCase(),
    ...details,
  });
  expect([questions[0].answer, next]).toEqual(["Yes", expect.stringContaining("already answered")]);
  expect(
    (await shop.question(await askApart(shop, prompt, { context: "For display" }))).status,
  ).toBe("OPEN");
  expect(
    (
      await shop.api(
        "{ questionsAnsweredByPlanner { nodes { id answer { byRule picks receipt } } } }",
      )
    ).nodes,
  ).toEqual([{ id, answer: { byRule: true, picks: ["Yes"], receipt: "DELIVERED" } }]);
  expect([await shop.decisionCount(), await outcomes(shop)]).toEqual([
    1,
    { PERSON: 1, RULE: 1, OPEN: 1 },
  ]);

  await shop.amend({ id }, "No");
  expect((await run.agent.call("list_open_questions")).new_answers).toMatchObject([
    { answer: "No", correction: true },
  ]);
  expect((await shop.question(await askApart(shop, prompt, details))).status).toBe("OPEN");
  await run.end();
});

test("a rule stays one when it is amended or superseded, and a subject has one", async ({
  shop,
}) => {
  const [first, second] = [await decide(shop), await decide(shop)];
  expect(await shop.api("{ suggestedRules { id } }")).toEqual([{ id: second.decision }]);
  await stand(shop, second.decision);
  await stand(shop, first.decision);
  expect([
    (await entryOf(shop, second.decision)).standing,
    await shop.api("{ suggestedRules { id } }"),
  ]).toEqual([false, []]);
  const ruling = async () => (await shop.question(await askApart(shop))).answer?.text;

  const amended = (await shop.amend(first, "No")).answer.decision.id;
  expect(await ruling()).toBe("No");
  const { id } = await shop.note(prompt, "Only in logs", { supersedes: amended });
  expect(await ruling()).toBe("Only in logs");
  await stand(shop, id, false);
  expect(await ruling()).toBeUndefined();
});

test("rules take a bounded part of the context, and the rest can be read on", async ({
  shop,
  agent,
}) => {
  for (const title of times(12, (index) => `Rule ${index}`))
    await stand(shop, (await shop.note(title, "Word ".repeat(400))).id);
  const context = await agent.call("ticket_context");
  expect(JSON.stringify(context).length).toBeLessThan(12_000);
  expect(context.left_out).toEqual([expect.stringContaining("standing_rules:")]);
  const { id } = await shop.note("Long", "Word ".repeat(5000));
  await expect(stand(shop, id)).rejects.toMatchObject(refusal("LIMIT", "20,000"));
});

const changes = {
  amended: ({ shop, first }) => shop.amend(first, "No"),
  edited: ({ shop, first }) =>
    shop.api.mutate("knowledgeUpdate", { entry: first.decision, body: "No" }),
  superseded: ({ shop, first }) => shop.note(prompt, "No", { supersedes: first.decision }),
};

test.for(Object.keys(changes))(
  "recalling a decision that was %s corrects all that relied on it, once",
  async (how, { shop }) => {
    const first = await decide(shop);
    const entry = first.decision;
    const done = await askApart(shop, "Which zone?");
    await shop.answer(done, undefined, { decision: { id: entry } });
    await stand(shop, entry);
    const ruled = await askApart(shop);
    for (const each of [first, done]) await each.agent.answerTo(each);
    await shop.move("DONE", done.ticket);
    const recall = () => shop.api.mutate("knowledgeRecall", { entry });
    expect((await entryOf(shop, entry)).reliedOnBy).toEqual(
      [first, done, ruled].map(({ ticket }) => ({ key: ticket })),
    );
    expect(await recall()).toEqual([]);

    await changes[how]({ shop, first });
    expect(await recall()).toHaveLength(how === "amended" ? 2 : 3);

    for (const { agent } of [first, ruled])
      expect((await agent.call("list_open_questions")).new_answers).toMatchObject([
        { answer: "No", correction: true },
      ]);
    expect(await shop.changesets()).toMatchObject([
      { title: expect.stringContaining(`Correct ${done.ticket}`) },
    ]);
    expect(await recall()).toEqual([]);
    expect(
      await shop.database.knowledgeEntry.count({
        where: { projectId: shop.id, supersededAt: null },
      }),
    ).toBe(1);
  },
);

test("the digest tells a withdrawal on seeing a decision from any other", async ({ shop }) => {
  await decide(shop);
  for (const words of [prompt, "Which logger?"])
    await (await askApart(shop, words)).agent.call("record_open_questions", { withdraw: ["Q1"] });
  expect(await outcomes(shop)).toEqual({ PERSON: 1, WITHDRAWN_ON_DECISION: 1, WITHDRAWN: 1 });
});

const inMemory = {
  context: "Only for the prototype.",
  suggested_answers: [{ label: "The simple way", description: "In memory" }],
};

test("a borrowed answer says what was asked with it, and what its label stood for", async ({
  shop,
}) => {
  const [first, twin] = [await askApart(shop, prompt, inMemory), await askApart(shop)];
  const twins = await twinsOf(shop, first, 1);
  const { decision } = (await shop.answer(first, "The simple way", { twins })).answer;
  const later = await askApart(shop);
  await shop.answer(later, undefined, { decision: { id: decision.id } });
  await stand(shop, decision.id);

  const told = /Only for the prototype[^]*“The simple way” stands for: In memory/;
  expect(await twin.agent.answerTo(twin)).toMatch(told);
  expect(await later.agent.answerTo(later)).toMatch(told);
  expect(JSON.stringify(await later.agent.call("ticket_context", {}))).toMatch(told);
});

test("a decision about another environment does not settle a question", async ({ shop }) => {
  const { decision } = await decide(shop, "Yes", { context: "In my local database." });
  const settledBy = async (context) => {
    const { id } = await askApart(shop, prompt, { context });
    return (await shop.api(`{ question(id: "${id}") { settledBy { id } } }`)).settledBy;
  };
  expect(await settledBy("In production.")).toBeNull();
  expect(await settledBy("On my laptop.")).toEqual({ id: decision });
});

test("another answer takes the place of the decision that it names, and the same one does not", async ({
  shop,
}) => {
  const { decision: supersedes } = await decide(shop);
  await shop.answer(await askApart(shop), "yes", { supersedes });
  expect((await entryOf(shop, supersedes)).superseded).toBe(false);

  await shop.answer(await askApart(shop), "No", { supersedes });

  expect(await entryOf(shop, supersedes)).toMatchObject({
    superseded: true,
    reliance: expect.arrayContaining([{ outdated: true }]),
  });
});

test("amending a twin's answer makes no rule of the exception", async ({ shop }) => {
  const [first, twin] = [await askApart(shop), await askApart(shop)];
  const { answer } = await shop.answer(first, "Yes", { twins: await twinsOf(shop, first, 1) });
  await stand(shop, answer.decision.id);

  const amended = await shop.amend(twin, "Not on this hotfix");

  expect((await entryOf(shop, amended.answer.decision.id)).standing).toBe(false);
});
