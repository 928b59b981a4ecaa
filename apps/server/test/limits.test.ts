import { startTestServer } from "./support/server.ts";
import { createTenant } from "./support/tenant.ts";
import { entry, expect, longTest, refusal, test, times } from "./support/test.ts";

const mebibyte = 1024 * 1024;

longTest(
  "text is measured in code points, and one too many is refused",
  async ({ shop, agent }) => {
    const full = "🙂".repeat(20_000);
    await expect(agent.ask(`${full}!`)).rejects.toThrow(
      "question: has 20,001 characters, and the limit is 20,000.",
    );
    await expect(agent.ask("Long?", { context: "x".repeat(100_001) })).rejects.toThrow(
      /^context: .* 100,000/,
    );
    expect(await shop.inbox()).toEqual([]);

    const asked = await agent.ask(full, { context: "x".repeat(100_000) });
    await expect(shop.answer(asked, `${full}!`)).rejects.toMatchObject(refusal("LIMIT", "20,000"));
    expect(await shop.answer(asked, full)).toMatchObject({ prompt: full, answer: { text: full } });
  },
);

test.for([
  ["assumption", ({ agent }, assumption) => agent.call("record_assumption", { assumption })],
  ["agent's comment", ({ agent }, content) => agent.call("add_task_comment", { content })],
  [
    "human's comment",
    ({ shop }, text) => shop.api.mutate("commentCreate", { ticket: shop.ticket, text }),
  ],
  [
    "chat message",
    async ({ shop, agent }, text) =>
      shop.api.mutate("subChatSend", { question: (await agent.ask("Which?")).id, text }),
  ],
])("one %s may have 20,000 characters", async ([, write], { shop, agent }) => {
  const full = "🙂".repeat(20_000);
  await expect(write({ shop, agent }, `${full}!`)).rejects.toThrow("the limit is 20,000");
  await expect(write({ shop, agent }, full)).resolves.toBeTruthy();
});

test("NUL bytes and lone surrogates are replaced, not refused", async ({ shop, agent }) => {
  const asked = await agent.ask("a\0b\uD800", { context: "\0", suggested_answers: ["\0\uDC00"] });
  expect(await shop.answer(asked, "c\0")).toMatchObject({
    prompt: "a\uFFFDb\uFFFD",
    suggestedAnswers: [{ label: "\uFFFD\uFFFD" }],
    answer: { text: "c\uFFFD" },
  });
});

test("a call takes 10 questions, a question 10 suggestions, and a ticket 200 open ones", async ({
  agent,
}) => {
  const add = (count, batch) =>
    agent.call("record_open_questions", {
      questions: times(count, (index) => entry(`${batch}.${index}?`)),
    });
  await expect(add(11, "x")).rejects.toThrow("questions: has 11 entries, and the limit is 10.");
  await expect(agent.ask("Many?", { suggested_answers: times(11, String) })).rejects.toThrow(
    /^suggested_answers: .* 10/,
  );

  for (let batch = 0; batch < 19; batch++) await add(10, batch);
  await add(9, "last");
  await agent.ask("Many?", { suggested_answers: times(10, String) });

  await expect(agent.ask("One more?")).rejects.toThrow("limit of 200 open questions");
  expect((await agent.ask("0.0?")).key).toBe("Q1");
});

test("a page holds at most 200", async ({ shop }) => {
  expect(await shop.api("{ inbox(first: 200) { nodes { id } } }")).toEqual({ nodes: [] });
  await expect(shop.api("{ inbox(first: 201) { nodes { id } } }")).rejects.toMatchObject(
    refusal("LIMIT", "200"),
  );
});

test("a request or a socket message may have 4 MiB", async ({ shop }) => {
  const over = { unused: "x".repeat(4 * mebibyte) };
  const under = { unused: over.unused.slice(200) };
  const [query, subscription] = ["{ projects { id } }", "subscription { projects { id } }"];

  await expect(shop.api(query, over)).rejects.toMatchObject(refusal("LIMIT", "4 MiB"));
  expect((await shop.api.subscribe(subscription, over).ended).code).toBe(1009);

  expect(await shop.api(query, under)).toEqual([{ id: shop.id }]);
  const live = shop.api.subscribe(subscription, under);
  expect(await live.until(() => true).finally(live.close)).toEqual([{ id: shop.id }]);
});

test("a transcript may have 50 MiB", async ({ runner }) => {
  const run = await runner.start();
  const over = Buffer.alloc(50 * mebibyte + 1, "transcript");

  const refused = await run.transcript("PUT", over);
  expect([refused.status, await refused.text()]).toEqual([413, expect.stringContaining("50 MiB")]);

  await run.transcript("PUT", over.subarray(1));
  const stored = await (await run.transcript("GET")).arrayBuffer();
  expect(over.subarray(1).equals(Buffer.from(stored))).toBe(true);
});

test.for([
  [
    "depth",
    `ticket(key: "A-1") { ${"project { tickets(first: 1) { nodes { ".repeat(5)} id ${"} } } ".repeat(5)} }`,
  ],
  [
    "cost",
    "inbox(first: 200) { nodes { ticket { project { tickets(first: 200) { nodes { id key title } } } } } }",
  ],
  ["tokens", `projects { ${"id ".repeat(4000)} }`],
])("query %s is bounded over HTTP and the socket alike", async ([what, fields], { shop }) => {
  await expect(shop.api(`{ ${fields} }`)).rejects.toMatchObject(refusal("LIMIT", what));
  const [error] = await shop.api.subscribe(`subscription { ${fields} }`).ended;
  expect({ ...error, ...error.extensions }).toMatchObject(refusal("LIMIT", what));
});

longTest(
  "a result is cut off at 500,000 values or 20 MB, in each push anew",
  async ({ shop, agent }) => {
    const context = "x".repeat(100_000);
    for (let batch = 0; batch < 6; batch++)
      await agent.call("record_open_questions", {
        questions: times(10, (index) => entry(`${batch}.${index}?`, { context })),
      });
    const nested = (depth, fields) =>
      `{ ${"questions { ticket { ".repeat(depth - 1)} questions { ${fields} } ${"} } ".repeat(depth - 1)} }`;

    await expect(shop.read(nested(3, "id"))).rejects.toMatchObject(
      refusal("LIMIT", "500,000 values"),
    );
    await expect(shop.read(nested(2, "context"))).rejects.toMatchObject(refusal("LIMIT", "20 MB"));

    const live = shop.api.subscribe(
      `subscription { ticket(key: "${shop.ticket}") { title questions { a: context b: context } } }`,
    );
    await live.until(() => true);
    await shop.api.mutate("ticketUpdate", { ticket: shop.ticket, title: "Again" });
    expect(
      (await live.until(({ title }) => title === "Again").finally(live.close)).questions,
    ).toHaveLength(60);
  },
);

test("past the writes a second, the refusal says when to retry", async () => {
  const server = await startTestServer({ writesPerSecond: 3 });
  const shop = await createTenant(server);
  const agent = await shop.newAgent();

  const results = await Promise.allSettled(times(40, (index) => agent.ask(`Number ${index}?`)));

  const refused = results.filter(({ reason }) => reason);
  expect(refused[0].reason.message).toMatch(/3 writes a second\. Retry in \d+ ms/);
  expect(await shop.inbox()).toHaveLength(40 - refused.length);
  await server.close();
});
