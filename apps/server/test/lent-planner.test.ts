import { connectApi } from "@cuebox/testing/api";
import { escalated, noteOn, prompt, quote } from "./support/citing.ts";
import { newLender } from "./support/lender.ts";
import { afterAttempt } from "./support/planner.ts";
import { expect, goingAhead, refusal, test as base } from "./support/test.ts";

const test = base.extend({ lender: async ({ shop }, use) => use(await newLender(shop)) });

const citing = (source, fields) => ({
  answer: "UTC",
  topic: "technical",
  citations: [{ source, quote }],
  ...fields,
});
const yes = { supported: true, reason: "Plain." };
const source = `import x from "x";\n\n// Times\nconst a = 1;\n  // Store timestamps\n  in UTC.\nconst b = 2;\nconst c = 3;\nconst d = 4;\n`;
const plannerOf = async (shop) =>
  (await shop.api(`{ project(key: "${shop.key}") { planner { name state } } }`)).planner;
const whenOpened = (shop, count) =>
  expect
    .poll(() => shop.database.consultation.count({ where: { projectId: shop.id } }))
    .toBe(count);

// Attempts begin side by side, so a test that needs one to be first claims it before it asks again.

test("an attempt and its second look go through a runner's agent, and are metered", async ({
  shop,
  agent,
  lender,
}) => {
  const { id } = await noteOn(shop);
  const asked = await agent.ask(prompt);
  const first = await lender.next();
  await agent.ask("Which queue?");
  await whenOpened(shop, 2);
  expect(first).toMatchObject({
    readsRepository: true,
    prompt: expect.stringContaining(prompt),
    tools: ["search_knowledge", "read_source", "list_tickets", "answer_question", "escalate"],
  });
  expect(await first.call("answer_question", { topic: "technical" })).toMatchObject({
    isError: true,
    text: expect.stringContaining("answer"),
  });
  expect((await first.call("search_knowledge", { query: "timestamps" })).text).toContain(quote);
  await first.call("answer_question", citing(id));
  await lender.news.until(({ finished }) => finished === first.id);
  await whenOpened(shop, 3);
  expect([await first.end(), await first.end()]).toEqual([true, false]);

  // It goes ahead of the question that has waited longer.
  const second = await lender.next();
  expect(second).toMatchObject({ readsRepository: false, tools: ["check_support"] });
  await second.call("check_support", yes);
  await second.end({ tokens: 20 });

  expect(await agent.answerTo(asked)).toBe("UTC");
  expect(await shop.read("{ tokensUsed questions { plannerAttempt { tokensUsed } } }")).toEqual({
    tokensUsed: 120,
    questions: [120, 0].map((tokensUsed) => ({ plannerAttempt: { tokensUsed } })),
  });
});

test("a file's quote is checked against what the runner sends, and shown in its lines", async ({
  shop,
  agent,
  lender,
}) => {
  const asked = await agent.ask(prompt);
  const first = await lender.next();
  await first.call("answer_question", citing("file:src/time.ts:5-6"));
  await lender.sendFile(source);
  await (await lender.next()).call("check_support", yes);
  await lender.sendFile(source);

  expect(await agent.answerTo(asked)).toBe("UTC");
  const { questions } = await shop.read(
    "{ questions { plannerAttempt { sources { kind target commit line before quote after } } } }",
  );
  expect(questions[0].plannerAttempt.sources).toEqual([
    {
      kind: "FILE",
      target: "src/time.ts",
      commit: "c0ffee",
      line: 3,
      before: "// Times\nconst a = 1;\n  // ",
      quote: "Store timestamps\n  in UTC",
      after: ".\nconst b = 2;\nconst c = 3;",
    },
  ]);
});

test("a file that is deleted during the second look drops the answer", async ({
  shop,
  agent,
  lender,
}) => {
  const asked = await agent.ask(prompt);
  await (await lender.next()).call("answer_question", citing("file:a.md"));
  await lender.sendFile("Store **timestamps** in `UTC`.");
  await (await lender.next()).call("check_support", yes);
  await lender.sendFile(undefined);
  expect(await afterAttempt(shop.api, asked)).toMatchObject(escalated("no text file"));
});

test("a runner that comes back is told to stop its agent, whose tokens still count", async ({
  shop,
  agent,
  lender,
}) => {
  const asked = await agent.ask(prompt);
  const first = await lender.next();
  lender.online.close();
  await afterAttempt(shop.api, asked);
  await lender.news.until(({ abandoned }) => abandoned === first.id);
  await first.end();
  expect(await shop.read("{ tokensUsed }")).toEqual({ tokensUsed: 100 });
});

const badFiles = {
  "not in force": async () => `Status\n------\n\nDeprecated\n\n${quote}`,
  "no text file of the base branch": async () => undefined,
  "its quote is not in “adr/1.md” on the base branch": async () => "Store timestamps as local time",
  async "is superseded"({ shop }) {
    const files = [
      { path: "adr/1.md", hash: "1", isDecision: true, title: "Time", body: quote, current: false },
    ];
    await shop.api.mutate(
      "repositoryFilesUpdate",
      { project: shop.key, repository: "shop", files },
      "",
    );
    return quote;
  },
  // The question in an exported decision is still an agent's.
  async "not in what a human wrote"({ shop, agent }) {
    const { answer } = await shop.answer(await agent.ask(`${quote}?`), "No");
    return `---\ncuebox-id: ${answer.decision.id}\n---\n${answer.decision.body}`;
  },
};

test.for(Object.keys(badFiles))("a cited file is refused: %s", async (words, { shop, agent }) => {
  const text = await badFiles[words]({ shop, agent });
  const lender = await newLender(shop);
  const asked = await agent.ask(prompt);
  await (await lender.next()).call("answer_question", citing("file:adr/1.md"));
  await lender.sendFile(text);
  expect(await afterAttempt(shop.api, asked)).toMatchObject(escalated(words));
});

test.for(["product", "scope", "priority", "money", "credentials", "irreversible"])(
  "the topic %s reaches a human, whatever is cited",
  async (topic, { shop, agent, lender }) => {
    const asked = await agent.ask(prompt);
    await (await lender.next()).call("answer_question", citing("file:a.ts", { topic }));
    await lender.sendFile(source);
    expect(await afterAttempt(shop.api, asked)).toMatchObject(escalated("goes to a human"));
  },
);

test("the agent's token calls its own tools and nothing else, until the attempt is over", async ({
  shop,
  agent,
  lender,
}) => {
  const asked = await agent.ask(prompt);
  const { id, token, call } = await lender.next();
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  for (const path of [
    "/graphql",
    "/mcp",
    `/api/v1/questions/${asked.id}/answer`,
    `/api/v1/projects/${shop.key}/import`,
  ]) {
    const { status } = await fetch(shop.api.url + path, { method: "POST", headers, body: "{}" });
    expect([path, status]).toEqual([path, 401]);
  }
  const socket = connectApi(shop.api.url, token).subscribe("subscription { projects { id } }");
  expect((await socket.ended).code).toBe(4403);
  for (const name of ["raise_question", "propose_changeset", "check_support", "constructor"])
    expect(await call(name, {})).toMatchObject({ isError: true });
  expect(await call("list_tickets", {})).toMatchObject({ isError: false });

  await shop.answer(asked, "Mine");
  await lender.news.until(({ abandoned }) => abandoned === id);
  expect(await call("list_tickets", {})).toBe(401);
});

const mishaps = {
  "went offline": ({ lender }) => lender.leave(),
  "is at a limit: Out until ten": ({ first }) =>
    first.end({
      failure: { cause: "USAGE_LIMIT", message: "Out until ten", retryAfterSeconds: 600 },
    }),
  "in time": ({ clock }) => clock.advance(20),
};

test.for(Object.keys(mishaps))(
  "no question stays with the planner: %s",
  async (words, { shop, agent, lender, clock }) => {
    await shop.configure({ answerWindowSeconds: 40 });
    const begun = await agent.ask("First?");
    const first = await lender.next();
    const waiting = await agent.ask("Second?", goingAhead);

    await mishaps[words]({ lender, first, clock });

    expect(await afterAttempt(shop.api, begun)).toMatchObject(escalated(words));
    expect(await afterAttempt(shop.api, waiting)).toMatchObject(escalated(""));
    await expect.poll(() => first.call("list_tickets", {})).toBe(401);
  },
);

test("an agent that goes on calling is cut off", async ({ shop, agent, lender }) => {
  const asked = await agent.ask(prompt);
  const { call } = await lender.next();
  while ((await call("unknown", {})) !== 401);
  expect(await afterAttempt(shop.api, asked)).toMatchObject(escalated("within 40 calls"));
});

test("with no lender online, or its agent resting, a question goes to a human at once", async ({
  shop,
  agent,
  clock,
}) => {
  const routeOf = async (words) => (await shop.question(await agent.ask(words))).route;
  await newLender(shop, { lendsAgent: false, slots: 1 });
  expect([await plannerOf(shop), await routeOf("First?")]).toEqual([null, "HUMAN"]);
  await expect(
    shop.api.mutate("chatStart", { project: shop.key, text: "Hello" }),
  ).rejects.toMatchObject(refusal("CONFLICT", "cuebox runner --slots 0"));

  const lender = await newLender(shop);
  expect([await plannerOf(shop), await routeOf("Second?")]).toEqual([
    { name: "claude on box", state: "READY" },
    "PLANNER",
  ]);
  await (
    await lender.next()
  ).end({ failure: { cause: "USAGE_LIMIT", message: "Out", retryAfterSeconds: 10 } });
  expect([(await plannerOf(shop)).state, await routeOf("Third?")]).toEqual(["RESTING", "HUMAN"]);

  clock.advance(10);
  await expect.poll(() => plannerOf(shop)).toMatchObject({ state: "READY" });
  lender.leave();
  await expect.poll(() => plannerOf(shop)).toMatchObject({ state: "OFFLINE" });
  expect(await routeOf("Fourth?")).toBe("HUMAN");
});

test("a runner with no slots takes no ticket, and the ticket says so", async ({ shop, lender }) => {
  await shop.move("READY");
  expect(await lender.claim()).toBeNull();
  expect((await shop.read("{ whyUnclaimed }")).whyUnclaimed).toContain("No runner that takes it");
});

test("a reply goes ahead of attempts, streams, and is stopped with its agent", async ({
  shop,
  agent,
  lender,
}) => {
  const asked = await agent.ask("First?");
  const attempt = await lender.next();
  await agent.ask("Second?");
  await shop.api.mutate("subChatSend", { question: asked.id, text: "What do you think?" });
  const messages = shop.api.subscribe(
    `subscription { subChatMessages(question: "${asked.id}") { text state suggestion } }`,
  );
  await whenOpened(shop, 3);
  await attempt.end();

  const reply = await lender.next();
  expect(reply.prompt).toContain("Admin: What do you think?");
  await reply.say("A table");
  await messages.until(({ text, state }) => text === "A table" && state === "WRITING");
  await reply.call("suggest_answer", { answer: "Use a table." });
  await reply.say("A table will do.");
  await reply.end();
  expect(await messages.until(({ state }) => state === "FINISHED")).toMatchObject({
    text: "A table will do.",
    suggestion: "Use a table.",
  });
  expect(await shop.read("{ tokensUsed }")).toEqual({ tokensUsed: 200 });

  await (await lender.next()).end();
  await shop.api.mutate("subChatSend", { question: asked.id, text: "And else?" });
  const { id } = await lender.next();
  await shop.api.mutate("chatReplyStop", { chat: asked.id });
  await lender.news.until(({ abandoned }) => abandoned === id);
  messages.close();
});
