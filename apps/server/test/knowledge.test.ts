import { createTenant } from "./support/tenant.ts";
import { expect, refusal, test, times } from "./support/test.ts";

const decisions = [
  "Should failed webhooks be retried, and how often?",
  "Which database should store the user sessions?",
  "Do we round prices before or after adding tax?",
  "Should deleted accounts keep their invoices?",
  "Should we use tabs or spaces in YAML files?",
  "How long is a password reset link valid?",
  "注文をキャンセルした場合の返金方法は？",
  "库存不足时是否允许下单？",
  "Какой срок хранения резервных копий?",
];

async function search(shop, query) {
  const found = await shop.api(
    `query ($query: String!) { project(key: "${shop.key}") { knowledgeSearch(query: $query) { title } } }`,
    { query },
  );
  return found.knowledgeSearch.map(({ title }) => title);
}

test("search stems, forgives typos, takes whole questions, and reads other scripts", async ({
  shop,
}) => {
  for (const title of decisions) await shop.note(title);
  const firsts = {
    "retrying a webhook": 0,
    "Where in the end do sessions of our users get stored on Tuesdays?": 1,
    pasword: 5,
    invocies: 3,
    返金: 6,
    库存: 7,
    "резервная копия": 8,
    резерных: 8,
    "passwordReset'; DROP TABLE & | ! :*": 5,
  };
  for (const [query, index] of Object.entries(firsts))
    expect([query, (await search(shop, query))[0]]).toEqual([query, decisions[index]]);
  for (const query of ["What colour should we use for the logo?", "the of and", "", "%"])
    expect(await search(shop, query)).toEqual([]);
});

test("a rare word counts for more than common ones", async ({ shop }) => {
  for (const title of times(8, (index) => `Export report format ${"abcdefgh"[index]}x`))
    await shop.note(title);
  await shop.note("Kerberos login");
  expect((await search(shop, "export kerberos"))[0]).toBe("Kerberos login");
});

test("asking lists related decisions, the very same prompt first, and nothing that is unrelated", async ({
  shop,
  agent,
  server,
}) => {
  for (const title of decisions) await shop.note(title);
  const elsewhere = await createTenant(server);
  await elsewhere.note("Which font for the headings?");
  const related = async (prompt) =>
    (await agent.ask(prompt)).related_decisions.map(({ title }) => title);

  expect(await related("If a webhook delivery fails, do we retry it?")).toEqual([decisions[0]]);
  for (const prompt of [
    "Which font for the headings?",
    "Should we use a queue or a cron job?",
    "Should the user see a spinner while the map loads?",
  ]) {
    expect(await related(prompt)).toEqual([]);
  }

  await shop.answer(
    await agent.ask("Retry failed webhooks?", { ticket: await shop.newTicket() }),
    "Three times",
  );
  const again = await agent.ask("retry failed  webhooks?");
  expect(again.related_decisions).toMatchObject([
    { body: expect.stringContaining("Three times") },
    { title: decisions[0] },
  ]);
  expect(again.next).toContain("very same question");
  expect(again.questions.at(-1).status).toBe("open");
});

test("a call that releases a held answer is told of its decision", async ({ shop, agent }) => {
  const prompt = "Retry failed webhooks?";
  const { id: question } = await agent.ask(prompt);
  await shop.api.mutate("questionAnswer", { question, text: "Three times", undoSeconds: 20 });

  const again = await agent.call("record_open_questions", {
    withdraw: ["Q1"],
    questions: [{ prompt, context: "Now for refunds.", kind: "technical", blocking: true }],
  });

  expect(again.related_decisions).toMatchObject([{ body: expect.stringContaining("Three times") }]);
});

test("an entry has versions, and a superseded one is never offered", async ({ shop, agent }) => {
  const { id } = await shop.note("Sessions live in Redis", "For speed.", {
    tickets: [shop.ticket],
  });
  await shop.api.mutate("knowledgeUpdate", { entry: id, version: 1, body: "For eviction." });
  await expect(
    shop.api.mutate("knowledgeUpdate", { entry: id, version: 1, body: "Late" }),
  ).rejects.toMatchObject(refusal("CONFLICT", "version 1"));
  expect([await search(shop, "speed"), await search(shop, "eviction")]).toEqual([
    [],
    ["Sessions live in Redis"],
  ]);

  await shop.note("Sessions live in the database", "One service fewer.", { supersedes: id });

  expect(
    await shop.api(
      `{ knowledgeEntry(id: "${id}") { version earlierVersions { body } tickets { key } supersededBy { title } } }`,
    ),
  ).toEqual({
    version: 2,
    earlierVersions: [{ body: "For speed." }],
    tickets: [{ key: shop.ticket }],
    supersededBy: { title: "Sessions live in the database" },
  });
  expect(await search(shop, "sessions redis")).toEqual(["Sessions live in the database"]);
  expect(
    (await agent.ask("Sessions live in Redis")).related_decisions.map((entry) => entry.id),
  ).not.toContain(id);
});

test("an entry of 1 MiB is searchable to its end, and only within its project", async ({
  shop,
  agent,
  server,
}) => {
  const body =
    `${times(8000, (index) => `w${index}`).join(" ")} ${"filler ".repeat(150_000)}`.slice(
      0,
      1024 * 1024 - 9,
    );
  await expect(shop.note("Log", `${body}  zeppelin`)).rejects.toMatchObject(
    refusal("LIMIT", "1 MiB"),
  );
  await shop.note("Log", `${body} zeppelin`, { kind: "DOCUMENT" });
  const foreign = await (await createTenant(server)).note("Zeppelin");

  expect((await agent.call("search_knowledge", { query: "zeppelins" })).results).toMatchObject([
    { title: "Log", excerpt: expect.stringContaining("zeppelin") },
  ]);
  await expect(agent.call("get_knowledge", { id: foreign.id })).rejects.toThrow("no such entry");
});

test("with no embedding model, the server says that it matches by words, and queues nothing for one", async ({
  shop,
  server,
}) => {
  await shop.note("Keep invoices for ten years");

  expect(await shop.api("{ server { matching embeddingModel { state } } }")).toEqual({
    matching: "WORDS",
    embeddingModel: { state: "OFF" },
  });
  expect(await shop.api(`{ project(key: "${shop.key}") { unembedded } }`)).toEqual({
    unembedded: null,
  });
  const where = { name: { startsWith: "embed" } };
  expect(await server.core.database.client.job.count({ where })).toBe(0);
});
